--TEST--
The child of a fork connects afresh, and leaves its parent's objects and closing calls alone
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
jnibridge.classpath={PWD}/../.build/shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$list = java('java.util.ArrayList')->new([common()->COUNTER->get()]);
$resource = common()->resource();
jnibridge_auto_close($resource, $list, 'clear');
$jvm = jvm_pid();
if (pcntl_fork() === 0) {
    show_thrown(fn () => $list->size());
    show([jvm_pid() === $jvm, common()->COUNTER->incrementAndGet()]);
    show(java('java.util.concurrent.CompletableFuture')->completedFuture(1)->thenApply(fn ($one) => $one + 1)->get());
    exit(7);
}
pcntl_wait($status);
show([pcntl_wexitstatus($status), $list, common()->COUNTER->get()]);
unset($resource);
show($list);
?>
--EXPECT--
JniBridge\JniError: This object is lost: its shared JVM has gone, or it was made before pcntl_fork()
[true,1]
2
[7,[0],1]
[]
