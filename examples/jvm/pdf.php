<?php

/**
 * Makes a PDF with Apache PDFBox, and extracts its text.
 * On Debian: apt install libpdfbox2-java
 */

declare(strict_types=1);

jnibridge_jvm_start(['/usr/share/java/pdfbox2.jar', '/usr/share/java/commons-logging.jar']);
$documents = jnibridge_jvm_class('org.apache.pdfbox.pdmodel.PDDocument');
$fonts = jnibridge_jvm_class('org.apache.pdfbox.pdmodel.font.PDType1Font');

$document = $documents->new();
$page = jnibridge_jvm_class('org.apache.pdfbox.pdmodel.PDPage')->new();
$document->addPage($page);

$content = jnibridge_jvm_class('org.apache.pdfbox.pdmodel.PDPageContentStream')->new($document, $page);
$content->beginText();
$content->newLineAtOffset(72, 720);
$content->setFont($fonts->HELVETICA_BOLD, 18);
$content->showText('Invoice 42');
$content->newLineAtOffset(0, -30);
$content->setFont($fonts->HELVETICA, 11.5);
$content->showText('Three cafés, 7.50 €');
$content->endText();
$content->close();

$pdf = tmpfile() ?: throw new RuntimeException('No temporary file');
$document->save($pdf);
$document->close();

rewind($pdf);
$document = $documents->load($pdf);
echo jnibridge_jvm_class('org.apache.pdfbox.text.PDFTextStripper')->new()->getText($document);

// A subclass that overrides a protected method, to mark the headings.
$stripper = jnibridge_jvm_extend('org.apache.pdfbox.text.PDFTextStripper', [
    'writeString(Ljava/lang/String;Ljava/util/List;)V' => function ($self, string $text, $positions): void {
        $self->super->writeString($positions[0]->getFontSizeInPt() > 14 ? "# $text" : $text, $positions);
    },
]);
echo $stripper->getText($document);
$document->close();
