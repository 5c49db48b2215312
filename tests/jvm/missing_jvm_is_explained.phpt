--TEST--
With no JVM the error says where it was sought, and another place may be tried
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$path = getenv('PATH');
$home = getenv('JAVA_HOME');
$folder = temporary_folder();

ini_set('jnibridge.java_home', $folder);
show_thrown(fn () => jnibridge_jvm_start());
write_file("$folder/lib/server/libjvm.so", 'not a library');
show_thrown(fn () => jnibridge_jvm_start());
ini_set('jnibridge.java_home', '');

putenv('JAVA_HOME=/nowhere');
show_thrown(fn () => java('java.lang.Math'));
putenv('JAVA_HOME');
putenv('PATH=/nowhere::/elsewhere');
show_thrown(fn () => jnibridge_jvm_start());
show(jnibridge_jvm_info());

putenv("PATH=$path");
putenv("JAVA_HOME=$home");
show(java('java.lang.Math')->max(1, 2));
?>
--EXPECTF--
JniBridge\LinkError: No JVM found: jnibridge.java_home is %s, which has no lib/server/libjvm.so; install a Java runtime of version 11 or later, or point jnibridge.java_home at one
JniBridge\LinkError: Cannot load the JVM: %s/libjvm.so: %s
JniBridge\LinkError: No JVM found: JAVA_HOME is /nowhere, which has no lib/server/libjvm.so; install %s
JniBridge\LinkError: No JVM found: jnibridge.java_home and JAVA_HOME are not set, and no java on PATH (/nowhere::/elsewhere) comes with lib/server/libjvm.so; install %s
null
2
