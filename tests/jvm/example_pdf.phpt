--TEST--
The example makes a PDF and extracts its text with PDFBox
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_example('pdf');
?>
--EXPECT--
Invoice 42
Three cafés, 7.50 €
# Invoice 42
Three cafés, 7.50 €
