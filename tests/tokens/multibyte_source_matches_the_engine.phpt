--TEST--
With zend.multibyte the engine's scanner gives the same tokens, table and lines
--EXTENSIONS--
tokenizer
--INI--
zend.multibyte=1
zend.detect_unicode=0
--FILE--
<?php
require __DIR__ . '/differential.inc';

compare_with_engine(['', "\xEF\xBB\xBF<?php echo 'é';", "<?php __halt_compiler\n();\ndata", ...mutations(2000, 2)]);
?>
--EXPECT--
2003 inputs, 0 different
