--TEST--
The example writes and reads an .xlsx with POI
--SKIPIF--
<?php
if (!is_dir(__DIR__ . "/../../examples/jvm/.build/poi")) die("skip only on checkouts that have run examples/jvm/fetch-poi");
?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_example('spreadsheet', PROJECT_ROOT . '/examples/jvm/.build/poi');
?>
--EXPECT--
EXCEL2007
Product | Units | Price
Café | 3 | 2.5
Tea | 10 | 1.75
Total | 25
