--TEST--
Seeded mutations are scanned as token_get_all scans them, with short_open_tag=0
--EXTENSIONS--
tokenizer
--INI--
short_open_tag=0
--FILE--
<?php
require __DIR__ . '/differential.inc';

compare_with_engine(mutations(PHP_DEBUG || getenv('SKIP_ASAN') ? 3000 : 20000, seed: 10));
?>
--EXPECTF--
%d inputs, 0 different
