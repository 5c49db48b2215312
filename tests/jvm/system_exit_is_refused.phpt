--TEST--
System.exit() and Runtime.halt() throw, and run no shutdown hook
--FILE--
<?php
require __DIR__ . '/jvm.inc';

fixture('Work')->printAtShutdown('the hook ran');
print_shared_log_at_exit('/the hook ran/');
ob_start();
show_thrown(fn () => java('java.lang.System')->exit(3));
show_java_thrown(fn () => java('java.lang.System')->exit(0));
show_java_thrown(fn () => java('java.lang.Runtime')->getRuntime()->halt(3));
echo "went on\n";
?>
--EXPECT--
Java\java\lang\SecurityException: System.exit() and Runtime.halt() are refused: they would end the JVM that PHP is using
java.lang.SecurityException
java.lang.SecurityException
went on
the hook ran
