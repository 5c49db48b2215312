<?php

/**
 * Makes a PDF with Apache PDFBox, and extracts its text.
 * On Debian: apt install libpdfbox2-java
 */

declare(strict_types=1);

use Java\java\util\List_;
use Java\org\apache\pdfbox\pdmodel\font\PDType1Font;
use Java\org\apache\pdfbox\pdmodel\PDDocument;
use Java\org\apache\pdfbox\pdmodel\PDPage;
use Java\org\apache\pdfbox\pdmodel\PDPageContentStream;
use Java\org\apache\pdfbox\text\PDFTextStripper;
use Java\org\apache\pdfbox\text\TextPosition;

jnibridge_jvm_start(['/usr/share/java/pdfbox2.jar', '/usr/share/java/commons-logging.jar']);

$document = new PDDocument();
$page = new PDPage();
$document->addPage($page);

$content = new PDPageContentStream($document, $page);
$content->beginText();
$content->newLineAtOffset(72, 720);
$content->setFont(PDType1Font::HELVETICA_BOLD, 18);
$content->showText('Invoice 42');
$content->newLineAtOffset(0, -30);
$content->setFont(PDType1Font::HELVETICA, 11.5);
$content->showText('Three cafés, 7.50 €');
$content->endText();
$content->close();

$pdf = tmpfile() ?: throw new RuntimeException('No temporary file');
$document->save($pdf);
$document->close();

rewind($pdf);
$document = PDDocument::load($pdf);
echo (new PDFTextStripper())->getText($document);

// A subclass that overrides a protected method, to mark the headings.
$stripper = new class extends PDFTextStripper {
    /** @param List_<TextPosition> $positions */
    protected function writeString(string $text, List_ $positions): void
    {
        parent::writeString($positions[0]->getFontSizeInPt() > 14 ? "# $text" : $text, $positions);
    }
};
echo $stripper->getText($document);
$document->close();
