--TEST--
Methods that look at their caller see a class of the class path
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show(java('java.util.logging.Logger')->getLogger('x')->getName());

fixture('Work');
$class = java('java.lang.Class')->forName('fixture.Optional');
show($class->getName());
show($class->getMethod('use', java('java.lang.String')->class)->invoke($class->getConstructor()->newInstance(), 'hi'));
show(fixture('Work')->class->getField('cleanedUp')->getBoolean(null));
show(count(java('java.util.ServiceLoader')->load(java('java.lang.Runnable')->class)->stream()->toArray()));
show_java_thrown(fn () => java('java.lang.Class')->forName('no.Such'));
?>
--EXPECT--
"x"
"fixture.Optional"
"hi!"
false
0
java.lang.ClassNotFoundException
