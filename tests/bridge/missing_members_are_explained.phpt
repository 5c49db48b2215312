--TEST--
A name that reaches nothing says why, or suggests the nearest
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$list = java('java.util.ArrayList')->new();
show_thrown(fn () => $list->isEmtpy());
show_thrown(fn () => $list->count());
show_thrown(fn () => $list->{'get(J)V'}(1));
show_thrown(fn () => $list->size);
show_thrown(fn () => java('java.util.ArrayList')->size());
show_thrown(fn () => java('java.lang.Integer')->MAX_VALEU);
show_thrown(fn () => java('java.lang.Math')->new());
show_thrown(fn () => java('java.util.List')->new());
show_thrown(fn () => java('bridge.Shape')->new('a'));
show_thrown(fn () => $list->grow());
show_thrown(fn () => $list->modCount);
show_thrown(fn () => java('bridge.Shape')->concealed()->extra());
show_thrown(fn () => java('jdk.internal.misc.Unsafe')->getUnsafe());
show_thrown(fn () => java('bad name;'));
show(is_callable([$list, 'size']), is_callable([$list, 'nothing']), isset($list->nothing), $list->nothing ?? 0);
--EXPECT--
JniBridge\LinkError: java.util.ArrayList has no method isEmtpy; did you mean isEmpty?
JniBridge\LinkError: java.util.ArrayList has no method count
JniBridge\LinkError: java.util.ArrayList has no method get(J)V; it has:
  get(I)Ljava/lang/Object;
JniBridge\LinkError: java.util.ArrayList has no field size within reach: it is not public
JniBridge\LinkError: java.util.ArrayList has no static method size within reach: it is not static, so it needs an instance
JniBridge\LinkError: java.lang.Integer has no static field MAX_VALEU; did you mean MAX_VALUE?
JniBridge\LinkError: java.lang.Math has no constructor within reach: it is not public
JniBridge\LinkError: java.util.List has no constructor
JniBridge\LinkError: Cannot instantiate abstract class bridge.Shape
JniBridge\LinkError: java.util.ArrayList has no method grow within reach: it is not public
JniBridge\LinkError: java.util.ArrayList has no field modCount within reach: it is not public
JniBridge\LinkError: bridge.Shape$Concealed has no method extra within reach: its class is not public, or not exported by its module
JniBridge\LinkError: jdk.internal.misc.Unsafe has no static method getUnsafe within reach: its class is not public, or not exported by its module
ValueError: "bad name;" is not a class name, such as java.util.Map.Entry or byte[]
true false false 0
