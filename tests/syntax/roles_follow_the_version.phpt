--TEST--
A role is there from the version that has it, and where code uses it too early
--FILE--
<?php
foreach (['8.3', '8.4'] as $version) {
    foreach (jnibridge_parse('<?php class A { public $a; public $b { get => 1; } }', $version)->find('AST_PROP_ELEM') as $each) {
        echo "$version ", implode(' ', array_keys($each->children)), "\n";
    }
}
var_dump(jnibridge_parse('')->version === PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION);
?>
--EXPECT--
8.3 name default docComment
8.3 name default docComment hooks
8.4 name default docComment hooks
8.4 name default docComment hooks
bool(true)
