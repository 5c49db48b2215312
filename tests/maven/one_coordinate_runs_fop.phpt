--TEST--
One coordinate gives FOP's whole class path, and a hosted library takes the list too
--FILE--
<?php
require __DIR__ . '/project.inc';

use Java\java\io\{File, FileOutputStream, StringReader};
use Java\javax\xml\transform\{sax\SAXResult, stream\StreamSource, TransformerFactory};
use Java\org\apache\fop\apps\FopFactory;

$project = new Project(['org.apache.xmlgraphics:fop:2.8', 'org.lz4:lz4-java:debian'], DEBIAN_REPOSITORY);
$project->install();
show_jars(array_slice($project->classPath(), 0, 3));

jnibridge_jvm_start($project->classPath());
$page = '<root xmlns="http://www.w3.org/1999/XSL/Format">
    <layout-master-set><simple-page-master master-name="A"><region-body/></simple-page-master></layout-master-set>
    <page-sequence master-reference="A"><flow flow-name="xsl-region-body"><block>Hello</block></flow></page-sequence>
</root>';
$pdf = new FileOutputStream("$project->folder/hello.pdf");
$fop = FopFactory::newInstance((new File($project->folder))->toURI())->newFop('application/pdf', $pdf);
Java\java\util\logging\LogManager::getLogManager()->reset();
$source = new StreamSource(new StringReader($page));
TransformerFactory::newInstance()->newTransformer()->transform($source, new SAXResult($fop->getDefaultHandler()));
$pdf->close();
echo substr($project->read('hello.pdf'), 0, 5), ' with ', $fop->getResults()->getPageCount(), " page\n";

jnibridge_load_library('lz4-java', $project->classPath());
var_dump(Jni\net\jpountz\xxhash\XXHashJNI::XXH32('hello', 0, 5, 0));
?>
--EXPECT--
fop-2.8 fop-util-debian xmlgraphics-commons-debian
%PDF- with 1 page
int(-83855367)
