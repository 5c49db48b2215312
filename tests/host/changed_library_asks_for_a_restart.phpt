--TEST--
One file under two paths is one library; a replaced file is refused; a deleted one stays loaded
--FILE--
<?php
require __DIR__ . '/host.inc';

$folder = temporary_folder();
copy(fixture_library('host_first'), $path = "$folder/libcopy.so");
symlink($path, "$folder/liblink.so");
echo json_encode([jnibridge_load_library($path)['first'], jnibridge_load_library("$folder/liblink.so")['first']]), "\n";
rename($path, "$folder/old");
echo jnibridge_load_library($path)['name'], "\n";
copy(fixture_library('host_second'), $path);
echo str_replace($folder, '', thrown(fn () => jnibridge_load_library($path))->getMessage()), "\n";

// A relative path means what it means now.
mkdir("$folder/other");
copy(fixture_library('host_second'), "$folder/other/old");
chdir($folder);
$first = jnibridge_load_library('./old')['first'];
chdir('other');
echo json_encode([$first, jnibridge_load_library('./old')['first']]), "\n";
?>
--EXPECT--
[true,false]
copy
/libcopy.so has changed since it was loaded; reload FPM, or restart the process, to use the new code
[false,true]
