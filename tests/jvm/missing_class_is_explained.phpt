--TEST--
An unknown class comes with a suggestion, or with the class path
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_thrown(fn () => java('org.h2.Driver'));
jnibridge_jvm_start([debian_jar('h2'), fixture_classes('jvm')]);
foreach (['java.util.HashMapp', 'HashMap', 'java.lang.HashMap', 'org.h2.driver', 'fixture.Wrok', 'no.such.Thing'] as $name) {
    show_thrown(fn () => java($name));
}
show(java('org.h2.Driver')->class->getSimpleName());
?>
--EXPECTF--
JniBridge\LinkError: %sorg.h2.Driver%S; the class path is empty: pass its jar to jnibridge_jvm_start()
JniBridge\LinkError: %s; did you mean java.util.HashMap?
JniBridge\LinkError: %s; did you mean java.util.HashMap?
JniBridge\LinkError: %s; did you mean java.util.HashMap?
JniBridge\LinkError: %s; did you mean org.h2.Driver?
JniBridge\LinkError: %s; did you mean fixture.Work?
JniBridge\LinkError: %s; the class path is /usr/share/java/h2%s.jar, %s/tests/.build/jvm
"Driver"
