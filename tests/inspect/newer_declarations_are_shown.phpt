--TEST--
Computed static variables, asymmetric visibility and the parameter of a hook are shown
--SKIPIF--
<?php if (PHP_VERSION_ID < 80400) die('skip only on PHP 8.4 and later'); ?>
--FILE--
<?php
$code = '<?php class A {
    public int $size { set { static $first = time(), $count = 0; } }
    function __construct(public protected(set) int $a) {}
}';
$functions = array_column(jnibridge_opcodes($code), null, 'name');
echo json_encode($functions['A::$size::set']['static_variables']), "\n";
echo json_encode(array_column($functions['A::$size::set']['parameters'], 'type', 'name')), "\n";
echo json_encode($functions['A::__construct']['parameters'][0]['flags']), "\n";
?>
--EXPECT--
[{"name":"first","initial":null},{"name":"count","initial":{"kind":"const","value":0}}]
{"value":"int"}
["promoted","public","protected(set)"]
