--TEST--
A method that has a closure lacks nothing, and nor do its callers
--FILE--
<?php
require __DIR__ . '/survey.inc';

jnibridge_load_library(fixture_library('survey_mill'), [fixture_classes('survey')]);
$lacking = fn () => array_column(array_filter(jnibridge_survey(['mill.Mill']), fn ($it) => $it['lack']), 'name');
$before = $lacking();
jnibridge_register_natives('mill.Mill', ['sift' => fn () => 1, 'direct' => fn () => null]);
echo implode(' ', array_diff($before, $lacking())), "\n";
?>
--EXPECT--
sift direct onOnePath afterACheck callsUnbound catchesUnbound
