--TEST--
The example writes and reads an .xls with POI
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_example('spreadsheet');
?>
--EXPECT--
EXCEL97
Product | Units | Price
Café | 3 | 2.5
Tea | 10 | 1.75
Total | 25
