--TEST--
A survey runs no initialiser, forgives a loader, and charges only the readers of unset fields
--FILE--
<?php
require __DIR__ . '/survey.inc';

jnibridge_load_library(fixture_library('survey_mill'), [fixture_classes('survey')]);
$before = jnibridge_survey(['mill.Store']);
echo "surveyed\n";
show_verdicts_and_calls($before);

$kinds = fn (array $methods) => array_map(fn (array $method) => $method['lack']['kind'] ?? '-', $methods);
echo 'once initialised: ', implode(' ', $kinds(jnibridge_survey(['mill.Store']))), "\n";
?>
--EXPECT--
surveyed
Store is initialised
unpackAndLoad: hosted; ran
loadAndConnect: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Store.loadAndConnect; JniBridge\LinkError
isLoaded: hosted; ran
capacity: hosted; ran
address: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Store.<clinit>; JniBridge\LinkError
derived: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Store.<clinit>; JniBridge\LinkError
places: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Store.<clinit>; JniBridge\LinkError
indirect: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Store.setIndirect; JniBridge\LinkError
once initialised: - jdk - - field field field field
