--TEST--
Ranges and resolved names are the same as PHP-Parser's
--EXTENSIONS--
ctype
tokenizer
--FILE--
<?php
require __DIR__ . '/../tokens/differential.inc';
require __DIR__ . '/php_parser_ranges.inc';

// PHP-Parser 4.15 is older than some of the PHPs that run this.
error_reporting(E_ALL & ~E_DEPRECATED);

$comparison = new RangeComparison();
foreach ([__DIR__ . '/../inspect/fixtures/syntax_8_2.inc', ...array_column(array_chunk(corpus_files(), 40), 0)] as $file) {
    $comparison->add($file, file_get_contents($file));
}
var_dump(array_sum($comparison->ranges) > 30_000, $comparison->names > 1_000, count($comparison->ranges) > 50);
var_dump($comparison->differences);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
array(0) {
}
