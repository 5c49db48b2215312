--TEST--
Trees are the same as php-ast's
--SKIPIF--
<?php if (PHP_VERSION_ID >= 80300) die('skip only on PHP 8.2, for which Debian has php-ast'); ?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$result = run_php('
    require ' . var_export(__DIR__ . '/php_ast.inc', true) . ';
    require ' . var_export(__DIR__ . '/samples.inc', true) . ';
    var_dump(count(sample_files()) > 100);
    var_dump(array_filter(sample_files(), fn ($file) => !tree_matches_php_ast(file_get_contents($file))));
', extensions: ['tokenizer', 'ast']);
echo $result['output'], $result['errors'];
?>
--EXPECT--
bool(true)
array(0) {
}
