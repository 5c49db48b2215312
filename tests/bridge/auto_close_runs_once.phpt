--TEST--
jnibridge_auto_close() runs when the owner is freed, or last of all, latest first
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$relay = relay();
$owner = new stdClass();
jnibridge_auto_close($owner, $relay, 'release', 'first of two');
jnibridge_auto_close($owner, $relay, 'release', 'second of two');
echo "owned\n";
unset($owner);

$sink = java('java.io.ByteArrayOutputStream')->new();
$writer = java('java.io.OutputStreamWriter')->new($sink);
jnibridge_auto_close($writer, $writer);
$writer->write('flushed by close');
unset($writer);
show((string) $sink);

function fail_while_owning(JniBridge\JavaClass $target, string $method, string $argument): void
{
    $owner = new stdClass();
    jnibridge_auto_close($owner, $target, $method, $argument);
    throw new LogicException('unwinding');
}

show_thrown(fn () => fail_while_owning($relay, 'release', 'during an exception'));
$error = thrown(fn () => fail_while_owning(java('java.lang.Integer'), 'parseInt', 'x'));
show($error->getMessage(), $error->getPrevious()->getMessage());
show_thrown(fn () => jnibridge_auto_close($sink, $relay, 'relaese'));

$kept = new stdClass();
jnibridge_auto_close($kept, $relay, 'release', 'earlier, after the fatal error');
jnibridge_auto_close($kept, java('java.lang.Integer'), 'parseInt', 'y');
jnibridge_auto_close($kept, $relay, 'release', 'later, after the fatal error');
ini_set('display_errors', '0');
eval('class Twice {} class Twice {}');
--EXPECT--
owned
released second of two
released first of two
"flushed by close"
released during an exception
LogicException: unwinding
"For input string: \"x\"" "unwinding"
JniBridge\LinkError: bridge.Relay has no static method relaese; did you mean release?
released later, after the fatal error
released earlier, after the fatal error
