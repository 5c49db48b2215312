--TEST--
Symbols are mangled and demangled, and descriptors parsed, by JNI's rules
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$methods = [
    ['p.q.Calc', 'add'], ['p/Calc$Inner', 'my_name([ILjava/lang/String;)V'], ['Calc', 'é😂()V'], ['_p.Calc', '_a(J)'],
];
foreach ($methods as [$class, $method]) {
    show($symbol = jnibridge_mangle($class, $method), jnibridge_demangle($symbol));
}
show(jnibridge_parse_descriptor('(I[[Ljava/util/Map$Entry;)V'), jnibridge_parse_descriptor('[B'));
foreach (['add', 'Java_', 'Java_add', 'Java_A_b__Q', 'Java_A_b_0zzzz', 'Java_A_b_000', 'Java_A_b_00041', 'Java_A_b-'] as $symbol) {
    echo thrown(fn () => jnibridge_demangle($symbol)) instanceof ValueError ? '.' : $symbol;
}
foreach (['', '(', '()', '(V)V', '(L;)V', '(La.b;)V', '()VV', "(La\0b;)V", str_repeat('[', 256) . 'I'] as $descriptor) {
    echo thrown(fn () => jnibridge_parse_descriptor($descriptor)) instanceof ValueError ? '.' : $descriptor;
}
echo "\n";
show_thrown(fn () => jnibridge_mangle('Calc', 'add(Q)V'));
show_thrown(fn () => jnibridge_mangle('Calc', ''));
--EXPECT--
"Java_p_q_Calc_add" {"class":"p.q.Calc","name":"add","parameters":null}
"Java_p_Calc_00024Inner_my_1name___3ILjava_lang_String_2" {"class":"p.Calc$Inner","name":"my_name","parameters":"([ILjava/lang/String;)"}
"Java_Calc__000e9_0d83d_0de02__" {"class":"Calc","name":"é😂","parameters":"()"}
"Java__1p_Calc__1a__J" {"class":"_p.Calc","name":"_a","parameters":"(J)"}
{"parameters":["int","java.util.Map$Entry[][]"],"result":"void"} {"type":"byte[]"}
.................
ValueError: "(Q)V" is not a method descriptor, such as (ILjava/lang/String;)V
ValueError: "" is not a method name
