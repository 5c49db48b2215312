<?php

/**
 * Writes a workbook with Apache POI, and reads it back.
 * Usage: php spreadsheet.php [FOLDER]
 *
 * Given a folder of POI's jars, which ./fetch-poi provides, it makes an .xlsx. Otherwise it makes an .xls with Debian's
 * libapache-poi-java, whose builds for Debian 12 and 13 lack the schemas that an .xlsx needs.
 */

declare(strict_types=1);

use Java\org\apache\poi\hssf\usermodel\HSSFWorkbook;
use Java\org\apache\poi\ss\usermodel\DataFormatter;
use Java\org\apache\poi\xssf\usermodel\XSSFWorkbook;

if (isset($argv[1])) {
    jnibridge_jvm_start(["$argv[1]/*"]);
    $workbookClass = XSSFWorkbook::class;
} else {
    $jars = ['poi', 'commons-collections4', 'commons-math3'];
    jnibridge_jvm_start(array_map(static fn (string $name) => "/usr/share/java/$name.jar", $jars));
    $workbookClass = HSSFWorkbook::class;
}

$book = new $workbookClass();
$sheet = $book->createSheet('Sales');
$rows = [['Product', 'Units', 'Price'], ['Café', 3, 2.5], ['Tea', 10, 1.75]];
foreach ($rows as $number => $values) {
    $row = $sheet->createRow($number);
    foreach ($values as $column => $value) {
        $row->createCell($column)->setCellValue($value);
    }
}
$total = $sheet->createRow(count($rows));
$total->createCell(0)->setCellValue('Total');
$total->createCell(1)->setCellFormula('SUMPRODUCT(B2:B3, C2:C3)');

// Any PHP stream will do: a file, or php://output for a download.
$file = tmpfile() ?: throw new RuntimeException('No temporary file');
$book->write($file);
$book->close();

rewind($file);
$book = new $workbookClass($file);
echo $book->getSpreadsheetVersion(), "\n";
$formatter = new DataFormatter();
$evaluator = $book->getCreationHelper()->createFormulaEvaluator();
foreach ($book->getSheet('Sales') as $row) {
    $texts = [];
    foreach ($row as $cell) {
        $texts[] = $formatter->formatCellValue($cell, $evaluator);
    }
    echo implode(' | ', $texts), "\n";
}
$book->close();
