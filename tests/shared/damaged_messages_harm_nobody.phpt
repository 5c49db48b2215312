--TEST--
A damaged message fails at most its own request, and harms neither the worker, nor the JVM, nor another client
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/../fpm/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/damage/fuzzer.inc';

// After each damage it checks the worker's next request, the JVM's process id and the bystander's objects.
$fuzzer = new JniBridge\Tests\Shared\Fuzzer(['sum', 'natives', 'threads']);

echo $fuzzer->damage('sum', 'reply_to_CALL', 0, 'truncate', 1), "\n";
echo $fuzzer->damage('sum', 'CALL', 0, 'truncate', 1), "\n";
echo implode("\n", preg_grep('/damaged/', explode("\n", $fuzzer->log()))), "\n";

// A worker keeps what it learns about a class, so no damage to that may pass.
foreach (['FIND_CLASS', 'DESCRIBE', 'MEMBERS', 'PREPARE'] as $question) {
    foreach ([$question, "reply_to_$question"] as $message) {
        echo $fuzzer::isNoticed($fuzzer->damage('sum', $message, 0, 'nudge', 3)) ? '' : "$message has passed\n";
    }
}

// This reply is refused only after its handle has been read.
echo $fuzzer->damage('threads', 'reply_to_WATCH', 0, 'head', 12741), "\n";

$damaged = 0;
for ($seed = 1; $seed <= 200; $seed++) {
    $damaged += $fuzzer->damage(...$fuzzer->choose($seed, ['sum', 'sum', 'natives'])) !== null;
}
echo $damaged > 180 ? 'no harm' : "only $damaged were damaged", "\n";
print_r($fuzzer->complaints());
?>
--EXPECTF--
JniBridge\JniError: The shared JVM has sent a damaged message; its log is %s.log
JniBridge\JniError: The shared JVM has gone in the middle of a call; its log is %s.log
[%s UTC] jnibridge: process %d has sent a damaged message
JniBridge\JniError: The shared JVM has sent a damaged message; its log is %s.log
no harm
Array
(
)
