--TEST--
A command warns when its JSON cannot hold a result's bytes, and only then
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

foreach (["caf\xE9", "caf\u{E9} \u{FFFD}", '<?php 1e999;', "caf\xE9<?php 1e999;"] as $code) {
    $result = run_command(['ast', '--json', '-'], $code);
    $statements = json_decode($result['output'], true, flags: JSON_THROW_ON_ERROR)['children'];
    echo json_encode($statements[0]['children']['expr'] ?? $statements[0]), " exit {$result['status']}\n", $result['errors'];
}
?>
--EXPECT--
"caf\ufffd" exit 0
jnibridge: JSON cannot hold bytes that are not UTF-8, so U+FFFD replaces them
"caf\u00e9 \ufffd" exit 0
"INF" exit 0
"caf\ufffd" exit 0
jnibridge: JSON cannot hold bytes that are not UTF-8, so U+FFFD replaces them
