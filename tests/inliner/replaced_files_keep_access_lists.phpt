--TEST--
A file that is replaced keeps its access list, and gains none from its folder
--EXTENSIONS--
zlib
--SKIPIF--
<?php
require __DIR__ . '/../support/helpers.inc';
if (PHP_OS_FAMILY !== 'Linux') die('skip only on Linux');
$errors = run_program(['setfacl', '-m', 'u:1234:r', temporary_folder()], environment: ['LC_ALL' => 'C'])['errors'];
if (str_contains($errors, 'not supported')) die('skip only on a file system with access lists');
?>
--FILE--
<?php
require __DIR__ . '/files.inc';

enter_sample_inputs();
output_of(['setfacl', '-m', 'u:1234:rw,g::r', 'a.jar']);
output_of(['setfacl', '-m', 'd:u:4321:rw', '.']);
$lists = output_of(['getfacl', 'a.jar', 'b.jar']);
$before = snapshot('content');

jnibridge_inline_accessors(in_place('a.jar', 'b.jar'));
echo 'changed: ', implode(' ', differences($before, snapshot('content'))), "\n";
var_dump(output_of(['getfacl', 'a.jar', 'b.jar']) === $lists);
?>
--EXPECT--
changed: a.jar b.jar
bool(true)
