--TEST--
With a line cut after an arrow, nearly every file keeps all its other methods
--EXTENSIONS--
tokenizer
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/engine.inc';


mt_srand(1);
[$kept, $tried] = cut_survivors(array_column(array_chunk(corpus_files(), 10), 0));
var_dump($tried > 150, $kept / $tried > 0.97);
?>
--EXPECT--
bool(true)
bool(true)
