--TEST--
The composer.json and the five lines of docs/maven.md make a PDF
--FILE--
<?php
require __DIR__ . '/project.inc';

$page = file_get_contents(PROJECT_ROOT . '/docs/maven.md');
preg_match('/```json\n(.*?)```.*?```php fragment\n(.*?)```/s', $page, $blocks);
$project = new Project([]);
$project->write('composer.json', $blocks[1]);
$project->write('hello.php', $blocks[2]);
echo substr_count($blocks[2], "\n"), " lines\n";

$project->show();
echo run_program([...php_command(), 'hello.php'], '', $project->folder)['status'], "\n";

jnibridge_jvm_start($project->classPath());
// PDFBox logs which of this machine's fonts it takes.
Java\java\util\logging\LogManager::getLogManager()->reset();
$document = Java\org\apache\pdfbox\pdmodel\PDDocument::load(new Java\java\io\File("$project->folder/hello.pdf"));
echo trim((new Java\org\apache\pdfbox\text\PDFTextStripper())->getText($document)), "\n";
?>
--EXPECT--
5 lines
! Resolving 1 artifact with Maven
Installed org.apache.pdfbox:pdfbox-tools:2.0.27
Installed org.apache.pdfbox:pdfbox:2.x
Installed org.apache.pdfbox:fontbox:2.x
Installed junit:junit:4.x
Installed org.hamcrest:hamcrest:debian
Installed commons-logging:commons-logging:debian
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 6 jars
exit 0
0
Hello from PHP
