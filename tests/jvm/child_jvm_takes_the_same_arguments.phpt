--TEST--
Another JVM starts with the arguments that this one lists
--FILE--
<?php
require __DIR__ . '/jvm.inc';

jnibridge_jvm_start([], ['-Dinherited=yes', '--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED']);
$runtime = java('java.lang.management.ManagementFactory')->getRuntimeMXBean();
$arguments = jnibridge_to_php($runtime->getInputArguments());
$child = run_program([jnibridge_jvm_info()['home'] . '/bin/java', ...$arguments, '-XshowSettings:properties', '-version']);
show([$child['status'], str_contains($child['errors'], 'inherited = yes')]);

// The JDK's own tools ask here.
show(jnibridge_to_php(java('jdk.internal.misc.VM')->getRuntimeArguments()) === $arguments);
?>
--EXPECT--
[0,true]
true
