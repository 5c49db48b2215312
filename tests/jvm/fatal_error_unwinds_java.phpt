--TEST--
A fatal error in a callback lets Java run its finally blocks and release its monitors
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$work = fixture('Work');
register_shutdown_function(function () use ($work) {
    show([$work->cleanedUp, java('java.lang.Thread')->holdsLock($work->LOCK)]);
});
$work->runLocked(fn () => eval('function strlen() {}'));
echo "went on\n";
?>
--EXPECTF--
Fatal error: Cannot redeclare %Sstrlen()%a
[true,false]
