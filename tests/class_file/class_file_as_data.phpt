--TEST--
jnibridge_class_file() gives members, constants, JNI symbols and decoded instructions
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

function show(mixed $value): void
{
    echo json_encode($value, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES), "\n";
}

$bytes = file_get_contents(fixture_classes('class_file') . '/sample/Sample.class');
$class = jnibridge_class_file($bytes);

$long = array_flip(['fields', 'methods', 'bootstrap_methods', 'inner_classes']);
foreach (array_diff_key($class, $long) as $key => $value) {
    show([$key => $value]);
}
show($class['inner_classes'][0]);
show(array_diff_key($class['bootstrap_methods'][0]['arguments'][1], ['index' => 0]));
show(array_column($class['fields'], 'value', 'name'));
show(end($class['fields']));
foreach ($class['methods'] as $method) {
    if ($method['symbol'] !== null) {
        show([$method['symbol'], $method['long_symbol'], $method['code']]);
    }
}
$methods = array_column($class['methods'], null, 'name');
show($methods['fail']);

$flow = $methods['flow']['code'];
foreach (['tableswitch', 'lookupswitch', 'iinc', 'goto', 'invokeinterface'] as $opcode) {
    $found = array_filter($flow['instructions'], fn ($instruction) => $instruction['opcode'] === $opcode);
    $instruction = reset($found);
    unset($instruction['constant']['index']);
    show($instruction);
}
show($flow['handlers']);
show(array_slice($flow['lines'], 0, 2, true));
show(array_filter(array_column(jnibridge_class_file($bytes, code: false)['methods'], 'code')));
?>
--EXPECT--
{"name":"sample.Sample"}
{"superclass":"java.lang.Object"}
{"interfaces":["java.lang.Runnable","java.util.function.Supplier"]}
{"flags":1057}
{"modifiers":["public","abstract"]}
{"major_version":55}
{"minor_version":0}
{"signature":"<K:Ljava/lang/Number;:Ljava/lang/Comparable<TK;>;V:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/Runnable;Ljava/util/function/Supplier<TV;>;"}
{"deprecated":false}
{"source_file":"Sample.java"}
{"nest_host":null}
{"nest_members":["sample.Sample$OnlyFields","sample.Sample$Inner"]}
{"permitted_subclasses":[]}
{"module":null}
{"name":"sample.Sample$OnlyFields","outer":"sample.Sample","simple_name":"OnlyFields","flags":1544,"modifiers":["static","abstract","interface"]}
{"kind":"MethodHandle","reference_kind":"invokeVirtual","class":"java.lang.Object","name":"toString","descriptor":"()Ljava/lang/String;"}
{"YES":true,"LETTER":233,"LEAST":-9223372036854775808,"THIRD":0.3333333432674408,"TEXT":"a\u0000é😀","größe":null}
{"name":"größe","descriptor":"Ljava/util/Map;","flags":196,"modifiers":["protected","volatile","transient"],"signature":"Ljava/util/Map<+TK;[Ljava/util/List<-TV;>;>;","deprecated":true,"value":null}
["Java_sample_Sample_add","Java_sample_Sample_add__II",null]
["Java_sample_Sample_add","Java_sample_Sample_add___3Ljava_lang_String_2",null]
["Java_sample_Sample__000fcber_1alles","Java_sample_Sample__000fcber_1alles__",null]
{"name":"fail","descriptor":"(Ljava/lang/Object;[I)V","flags":1152,"modifiers":["abstract","varargs"],"signature":"<E:Ljava/io/IOException;>(TV;[I)V^TE;^Ljava/lang/InterruptedException;","deprecated":false,"exceptions":["java.io.IOException","java.lang.InterruptedException"],"parameter_names":[null,null],"symbol":null,"long_symbol":null,"code":null}
{"offset":1,"opcode":"tableswitch","cases":{"-1":28,"0":28,"1":28},"target":37}
{"offset":41,"opcode":"lookupswitch","cases":{"-2147483648":68,"70000":70},"target":72}
{"offset":28,"opcode":"iinc","local":1,"increment":1000,"wide":true}
{"offset":34,"opcode":"goto","target":40}
{"offset":73,"opcode":"invokeinterface","constant":{"kind":"InterfaceMethod","class":"java.util.List","name":"size","descriptor":"()I"},"count":1}
[{"start":72,"end":79,"target":87,"class":"java.lang.IllegalStateException"},{"start":72,"end":79,"target":98,"class":null},{"start":87,"end":90,"target":98,"class":null},{"start":98,"end":100,"target":98,"class":null}]
{"0":45,"28":46}
[]
