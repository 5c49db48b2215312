--TEST--
An unknown bootstrap method, a method type and a member that is gone are each lacked
--FILE--
<?php
require __DIR__ . '/survey.inc';

$folder = temporary_folder();
// #11 is the method Dynamic.link()V.
$link = [utf8_constant('link'), utf8_constant('BootstrapMethods'), "\x0c\0\x08\0\6", "\x0a\0\2\0\x0a"];
$table = pack('nnNnnn', 1, 9, 6, 1, 12, 0);
$site = [...$link, "\x0f\6\0\x0b", "\x12\0\0\0\x0a"];
write_file("$folder/Dynamic.class", public_class_bytes('Dynamic', "\xba\0\x0d\0\0\xb1", $site, $table));
write_file("$folder/Stale.class", public_class_bytes('Stale', "\xb8\0\x0b\xb1", $link));
write_file("$folder/Typed.class", public_class_bytes('Typed', "\x12\x08\x57\xb1", ["\x10\0\6"]));

jnibridge_load_library(fixture_library('survey_mill'), [$folder]);
foreach (['Dynamic', 'Stale', 'Typed'] as $class) {
    show_verdicts_and_calls(jnibridge_survey([$class]));
}
?>
--EXPECT--
m: lacks bootstrap Dynamic.link in Dynamic.m; JniBridge\LinkError
m: lacks member Stale.link in Stale.m; java.lang.NoSuchMethodError
m: lacks jdk the constants of java.lang.invoke in Typed.m; JniBridge\LinkError
