--TEST--
jnibridge_cast() gives an argument a static type
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pick = java('bridge.Overloads');
foreach (['byte', 'short', 'char', 'long', 'float', 'java.lang.Long', 'java.lang.Object'] as $type) {
    show($type, $pick->classOf(jnibridge_cast(65, $type)), $pick->widen(jnibridge_cast(65, $type)));
}
show($pick->classOf(jnibridge_cast("\xff", 'byte[]')), $pick->classOf(jnibridge_cast([1], 'java.util.Set')));
show($pick->specific(jnibridge_cast(null, 'java.lang.CharSequence')), $pick->{'widen(F)Ljava/lang/String;'}(1));
show(java('java.lang.Math')->abs(jnibridge_cast('a', 'char')), jnibridge_call($pick, 'pair(JI)', 1, 1));
show_thrown(fn () => jnibridge_cast(300, 'byte'));
show_thrown(fn () => jnibridge_cast('ab', 'char'));
show_thrown(fn () => jnibridge_cast(1.5, 'int'));
show_thrown(fn () => jnibridge_cast(1, 'a..b'));
show_thrown(fn () => jnibridge_cast(jnibridge_cast(1, 'int'), 'long'));
show_thrown(fn () => $pick->classOf(jnibridge_cast(1, 'java.lang.String')));
show_thrown(fn () => $pick->classOf(jnibridge_cast(1, 'java.lang.Strign')));
--EXPECT--
"byte" "java.lang.Byte" "long"
"short" "java.lang.Short" "long"
"char" "java.lang.Character" "long"
"long" "java.lang.Long" "long"
"float" "java.lang.Float" "float"
"java.lang.Long" "java.lang.Long" "Object"
"java.lang.Object" "java.lang.Integer" "Object"
"[B" "java.util.LinkedHashSet"
"CharSequence" "float"
97 "long, int"
ValueError: The value to cast is out of range for byte: 300
ValueError: The value to cast must be one UTF-16 character to fit char
TypeError: The value to cast must be of type int, float given
ValueError: "a..b" is not a class name, such as java.util.Map.Entry or byte[]
TypeError: The value to cast already has a type
TypeError: The value to cast must be of type java.lang.String, int given
JniBridge\LinkError: Class java.lang.Strign not found; did you mean java.lang.String?
