--TEST--
POI evaluates a formula
--FILE--
<?php
require __DIR__ . '/jvm.inc';

jnibridge_jvm_start(array_map(debian_jar(...), ['poi', 'commons-math3', 'commons-collections4']));
$book = java('org.apache.poi.hssf.usermodel.HSSFWorkbook')->new();
$row = $book->createSheet('s')->createRow(0);
$row->createCell(0)->setCellValue(21);
($cell = $row->createCell(1))->setCellFormula('A1*2');
show($book->getCreationHelper()->createFormulaEvaluator()->evaluate($cell)->getNumberValue());
?>
--EXPECT--
42.0
