--TEST--
Every file of Symfony and Twig has the tokens that token_get_all gives
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/differential.inc';

$files = corpus_files();
var_dump(count($files) > 3000);

// Debug and sanitized builds take every tenth file.
$step = PHP_DEBUG || getenv('SKIP_ASAN') ? 10 : 1;
$files = array_column(array_chunk($files, $step), 0);
print_r(array_filter($files, function (string $file): bool {
    $code = file_get_contents($file);
    return jnibridge_tokens($code) !== token_get_all($code);
}));
?>
--EXPECT--
bool(true)
Array
(
)
