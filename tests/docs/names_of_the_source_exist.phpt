--TEST--
Every source file and C name that the docs mention exists
--FILE--
<?php
require __DIR__ . '/examples.inc';

$root = dirname(__DIR__, 2);
$paths = '';
$code = '';
foreach (new RecursiveIteratorIterator(new RecursiveDirectoryIterator("$root/src")) as $path => $file) {
    if (preg_match('/\.(c|h|re|y|java|php)$/', $path)) {
        $paths .= "$path\n";
        $code .= file_get_contents($path);
    }
}

$count = 0;
foreach (['docs/architecture.md', 'docs/host.md', 'CONTRIBUTING.md'] as $page) {
    $text = file_get_contents("$root/$page");
    preg_match_all('/`([\w\/]+\.(?:c|h|re|y))`/', $text, $files);
    foreach (array_diff($files[1], ['jnibridge.c', 'jni.h']) as $file) {
        echo str_contains($paths, "/$file\n") ? '' : "$page: $file\n";
    }
    preg_match_all('/`((?:jb|JB)_\w+|call_\w+)(?:\(\))?`/', $text, $names);
    foreach ($names[1] as $name) {
        echo preg_match("/\\b$name\\b/", $code) ? '' : "$page: $name\n";
    }
    $count += count($files[1]) + count($names[1]);
}
var_dump($count > 0);
?>
--EXPECT--
bool(true)
