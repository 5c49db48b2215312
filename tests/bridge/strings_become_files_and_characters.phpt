--TEST--
A string becomes a char[], or the File or Path that it names for PHP
--FILE--
<?php

require __DIR__ . '/adapted.inc';

/** A shared JVM gets each file's absolute name. */
function relative(string $name): string
{
    return is_jvm_shared() ? str_replace(getcwd() . '/', '', $name) : $name;
}

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    show($take->characters('aé😀'), $take->characters(''), $take->file('/a/b'), relative($take->file('a/../b')));
    show_cause(fn () => $take->characters("secret\xff"));
    show_cause(fn () => $take->file("a\0b"));
    show_cause(fn () => $take->file(''));
    show($take->file(new SplFileInfo('/a/b')));
    show_cause(fn () => $take->file(new SplFileInfo('')));
});
show_cause(fn () => hosted('bridge.Adapted')->path('a'));

// Java's working directory stays behind.
$take = java('bridge.Adapted');
$files = java('java.nio.file.Files');
$start = getcwd();
chdir($folder = temporary_folder());
file_put_contents('note.txt', 'here');
show($take->path('note.txt') === "$folder/note.txt", $take->file('.') === "$folder/.");
show($files->readString('note.txt'), (string) $files->copy('note.txt', 'b')->toAbsolutePath() === "$folder/b");
$hosted = jnibridge_class('bridge.Adapted')->same(jnibridge_cast('note.txt', 'java.io.File'));
show($hosted->getAbsolutePath() === "$folder/note.txt");
chdir($start);
foreach (new DirectoryIterator($folder) as $entry) {
    if ($entry->getFilename() === 'b') {
        show($files->readString($entry));
    }
}
show(relative($take->path('note.txt')), $files->exists('note.txt'), $files->exists(__FILE__));
--EXPECT--
"4 aé😀" "0 " "/a/b" "a/../b"
ValueError: bridge.Adapted.characters(string): argument #1 must be valid UTF-8 to fit char[]
ValueError: bridge.Adapted.file(string): argument #1 must have no NUL byte to fit java.io.File
ValueError: bridge.Adapted.file(string): argument #1 must not be empty to fit java.io.File
"/a/b"
ValueError: The path of an SplFileInfo must not be empty to fit java.io.File
JniBridge\LinkError: This string would become a java.nio.file.Path, which the hosted runtime lacks. It has only java.io.File; a JVM has both
true true
"here" true
true
"here"
"note.txt" false true
