--TEST--
Paths, searched folders, links and extraction all obey open_basedir
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
write_file("$folder/outside/libmarked.so", marked_library('outside'));
write_file("$folder/inside/libgood.so", marked_library('inside'));
symlink("$folder/outside/libmarked.so", "$folder/inside/libmarked.so");
write_jar("$folder/inside/a.jar", ['libpacked.so' => marked_library('packed')]);

ini_set('jnibridge.library_path', "$folder/outside:$folder/inside");
$script = write_file("$folder/inside/script.php", <<<'PHP'
    <?php
    ini_set('jnibridge.library_path', __DIR__ . '/../outside:' . __DIR__);
    $requests = [[__DIR__ . '/../outside/libmarked.so'], [__DIR__ . '/libmarked.so'], ['marked'], ['markde']];
    foreach ([...$requests, ['packed', [__DIR__ . '/a.jar']], ['good']] as $arguments) {
        try {
            echo jnibridge_load_library(...$arguments)['path'], "\n";
        } catch (JniBridge\JniError $error) {
            echo implode("\n", array_slice(explode("\n", $error->getMessage()), 0, 4)), "\n";
        }
    }
    PHP);
$result = run_program([...php_command(['open_basedir' => "$folder/inside", 'sys_temp_dir' => $folder]), $script]);
echo str_replace($folder, 'FOLDER', $result['output']), count(glob("$folder/jnibridge-*"));
?>
--EXPECTF--
FOLDER/outside/libmarked.so is outside open_basedir (FOLDER/inside)
FOLDER/inside/libmarked.so is outside open_basedir (FOLDER/inside)
Cannot find the library marked
Looked for libmarked.so in:
  FOLDER/outside: outside open_basedir
  FOLDER/inside: outside open_basedir
Cannot find the library markde; did you mean marked?
Looked for libmarkde.so in:
  FOLDER/outside: outside open_basedir
  FOLDER/inside
Cannot extract a library from FOLDER/inside/a.jar to FOLDER/jnibridge-%d: it is outside open_basedir; sys_temp_dir chooses the place
FOLDER/inside/libgood.so
0
