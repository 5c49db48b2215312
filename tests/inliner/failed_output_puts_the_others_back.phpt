--TEST--
If one output cannot take its place, those before it are put back
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/files.inc';

$marked = compiled(['Marked' => 'class Marked { static class A { private A() { } } Object a = new A(); }']);

foreach (['in place' => '', 'new outputs' => 'new/folder/'] as $how => $prefix) {
    enter_sample_inputs();
    foreach ($marked as $name => $bytes) {
        write_file("classes/$name", $bytes);
    }
    write_file('last/a.txt', 'a');
    $before = snapshot('ino', 'mode', 'content');

    // While the last input is being staged, a folder takes the place of b.jar.
    $obstruct = function (string $stage, int $done, int $total): void {
        if ($stage === 'writing' && $total === 1) {
            rename('b.jar', 'b.aside');
            write_file('b.jar/precious.txt', 'precious');
        }
    };
    $files = ['a.jar' => "{$prefix}a.jar", 'classes' => "{$prefix}classes", 'b.jar' => 'b.jar', 'last' => 'copy'];
    echo "$how: ";
    show_thrown(fn () => jnibridge_inline_accessors($files, progress: $obstruct));
    echo implode(' ', differences($before, snapshot('ino', 'mode', 'content'))), "\n";
}
?>
--EXPECTF--
in place: RuntimeException: Cannot write %s/b.jar: Is a directory
b.jar b.aside b.jar/precious.txt
new outputs: RuntimeException: Cannot write %s/b.jar: Is a directory
b.jar b.aside b.jar/precious.txt
