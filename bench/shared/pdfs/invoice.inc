<?php

/** The page that pdfs.php requests: an invoice of two pages, from XML by way of XSL-FO. */

declare(strict_types=1);

use Java\java\io\{ByteArrayOutputStream, File, StringReader};
use Java\javax\xml\transform\sax\SAXResult;
use Java\javax\xml\transform\stream\StreamSource;
use Java\net\sf\saxon\TransformerFactoryImpl;
use Java\org\apache\fop\apps\FopFactory;

const ITEMS = 70;

require __DIR__ . '/start.inc';

$stylesheet = jnibridge_jvm_once('stylesheet', static function () {
    $source = new StreamSource(new File(__DIR__ . '/invoice.xsl'));
    return (new TransformerFactoryImpl())->newTemplates($source);
});
$factory = jnibridge_jvm_once('FOP', static fn () => FopFactory::newInstance((new File(__DIR__))->toURI()));

$number = (int) $_SERVER['INVOICE'];
$xml = "<invoice number='$number'>";
for ($item = 1; $item <= ITEMS; $item++) {
    $xml .= sprintf("<item name='Article %d' count='%d' price='%.2F'/>", $item, 1 + ($number + $item) % 9, $item / 4);
}
$xml .= '</invoice>';

$pdf = new ByteArrayOutputStream();
$result = new SAXResult($factory->newFop('application/pdf', $pdf)->getDefaultHandler());
$stylesheet->newTransformer()->transform(new StreamSource(new StringReader($xml)), $result);

header('Content-Type: application/pdf');
echo $pdf->toByteArray();
