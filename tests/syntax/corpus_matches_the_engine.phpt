--TEST--
Symfony and Twig have the trees that the engine gives, and ranges that nest
--EXTENSIONS--
tokenizer
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/engine.inc';


$files = corpus_files();
var_dump(count($files) > 3000);

// Debug and sanitized builds take fewer files.
$step = PHP_DEBUG || getenv('SKIP_ASAN') ? 40 : 4;
$files = array_column(array_chunk($files, $step), 0);
print_r(array_filter(array_map(fn ($file) => engine_difference(file_get_contents($file)), $files)));
?>
--EXPECT--
bool(true)
Array
(
)
