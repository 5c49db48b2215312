--TEST--
A survey says what each method lacks, and calling it bears that out
--FILE--
<?php
require __DIR__ . '/survey.inc';

jnibridge_load_library(fixture_library('survey_mill'), [mill_without_spares()]);
show_verdicts_and_calls(jnibridge_survey(['mill.Mill']));
?>
--EXPECTF--
sift: lacks native mill.Mill.sift in mill.Mill.sift; JniBridge\LinkError
plain: hosted; ran
makesAnException: hosted; ran
direct: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Mill.direct; JniBridge\LinkError
throughACycle: may lack jdk java.net.InetAddress.getLoopbackAddress in mill.Mill.pong; JniBridge\LinkError
throughALambda: may lack jdk java.net.InetAddress.getLoopbackAddress in mill.Mill.lambda$throughALambda$%d; JniBridge\LinkError
throughTheJdk: lacks jdk java.util.Formatter.<init> in mill.Mill.throughTheJdk; JniBridge\LinkError
readsAJdkField: lacks jdk java.time.Duration.ZERO in mill.Mill.readsAJdkField; JniBridge\LinkError
onOnePath: may lack jdk java.net.InetAddress.getLoopbackAddress in mill.Mill.direct; ran
afterACheck: lacks jdk java.net.InetAddress.getLoopbackAddress in mill.Mill.direct; JniBridge\LinkError
callsUnbound: lacks native mill.Mill.sift in mill.Mill.callsUnbound; JniBridge\LinkError
catchesUnbound: may lack native mill.Mill.sift in mill.Mill.catchesUnbound; ran
usesASpare: lacks class mill.spare.Wheel in mill.Mill.usesASpare; java.lang.NoClassDefFoundError
