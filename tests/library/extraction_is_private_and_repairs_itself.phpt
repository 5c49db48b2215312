--TEST--
Extraction is private to the user, replaces a damaged copy, and keeps versions apart
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
$load = function (string $jar, array $settings = []) use ($folder) {
    show_child($folder, "show_refusal(\$folder, function () {
        jnibridge_load_library('marked', ['$jar']);
        echo declare_marked()->mark(), ', ';
    });", $settings + ['sys_temp_dir' => $folder]);
};
$load($first = write_jar("$folder/1.jar", ['libmarked.so' => marked_library('first')]));
[$file] = glob("$folder/jnibridge-*/*/libmarked.so");
$root = dirname($file, 2);
printf("%o %o %o\n", fileperms($root) & 0777, fileperms(dirname($file)) & 0777, fileperms($file) & 0077);

$load(write_jar("$folder/2.jar", ['libmarked.so' => marked_library('second')]));
file_put_contents($file, marked_library('tampered'));
$load($first);

// A cleaner removes the file, and another worker extracts it again.
show_child($folder, <<<'PHP'
    $path = jnibridge_load_library('marked', ["$folder/1.jar"])['path'];
    unlink($path);
    write_file($path, marked_library('first'));
    var_dump(jnibridge_load_library('marked', ["$folder/1.jar"])['first']);
    PHP, ['sys_temp_dir' => $folder]);

chmod($root, 0777);
$load($first);
chmod($root, 0700);
rename($root, "$folder/elsewhere");
symlink("$folder/elsewhere", $root);
$load($first);
$load($first, ['sys_temp_dir' => "$folder/none"]);

$damaged = str_replace('first', 'worst', file_get_contents($first));
$load(write_file("$folder/3.jar", $damaged), ['sys_temp_dir' => "$folder/elsewhere"]);
?>
--EXPECTF--
first, nothing thrown
700 700 0
second, nothing thrown
first, nothing thrown
bool(false)
Cannot extract a library from FOLDER/1.jar to FOLDER/jnibridge-%d: other users have access to it; sys_temp_dir chooses the place
Cannot extract a library from FOLDER/1.jar to FOLDER/jnibridge-%d: it is a link or a file, not a folder; sys_temp_dir chooses the place
Cannot extract a library from FOLDER/1.jar to FOLDER/none/jnibridge-%d: No such file or directory; sys_temp_dir chooses the place
Bad entry libmarked.so in FOLDER/3.jar at offset 0: its checksum is wrong
