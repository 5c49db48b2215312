--TEST--
The start changes neither locale nor environment, and Java uses UTF-8 even under LANG=C
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$code = <<<'PHP'
    $before = [setlocale(LC_ALL, '0'), getenv()];
    $folder = temporary_folder();
    write_file("$folder/café.txt", 'été');
    $reader = java('java.io.BufferedReader')->new(java('java.io.FileReader')->new("$folder/café.txt"));
    show([
        $before === [setlocale(LC_ALL, '0'), getenv()],
        $reader->readLine(),
        java('java.nio.file.Path')->of("$folder/café.txt")->toFile()->exists(),
    ]);
    PHP;
$unset = ['LC_ALL' => null, 'LC_CTYPE' => null];
show_php($code . 'show(java("java.util.Locale")->getDefault()->getLanguage());', [], ['LANG' => 'C'] + $unset);
show_php($code, [], ['LANG' => 'xx_XX.UTF-8'] + $unset);
show_php($code, [], ['LC_ALL' => 'C.UTF-8']);
?>
--EXPECT--
[true,"été",true]
"en"
[true,"été",true]
[true,"été",true]
