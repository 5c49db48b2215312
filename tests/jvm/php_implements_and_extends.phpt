--TEST--
PHP implements an interface with default methods, and a subclass reads a PHP stream
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$byLength = jnibridge_jvm_implement('java.util.Comparator', ['compare' => fn ($a, $b) => strlen($a) - strlen($b)]);
$list = java('java.util.ArrayList')->new(['ccc', 'a', 'bb']);
$list->sort($byLength->reversed());
show(jnibridge_to_php($list));

$handler = jnibridge_jvm_extend('org.xml.sax.helpers.DefaultHandler', [
    'startElement' => function ($self, $uri, $local, string $name) use (&$names) {
        $names[] = $name;
    },
]);
$parser = java('javax.xml.parsers.SAXParserFactory')->newInstance()->newSAXParser();
$parser->parse(fopen('data:text/plain,<a><b/></a>', 'r'), $handler);
show($names);

// Hashtable's constructor calls put(), so the object must know its functions before that.
$table = jnibridge_jvm_extend('java.util.Hashtable', [
    'put' => fn ($self, $key, $value) => $self->super->put($key, $value * 2),
], ['a' => 21]);
show($table->get('a'));
?>
--EXPECT--
["ccc","bb","a"]
["a","b"]
42
