--TEST--
Loaded functions, methods and closures are found by name, without autoloading
--FILE--
<?php
namespace N;

require __DIR__ . '/../support/helpers.inc';

function twice(int $a) { return $a * 2; }
abstract class Base
{
    abstract function none();
    private static function hidden() { return 'secret'; }
    function __call($name, $arguments) {}
}
class Child extends Base
{
    function none() {}
}
spl_autoload_register(fn ($name) => print "autoloading $name\n");

$child = new Child();
$found = ['N\twice', '\n\TWICE', twice(...), 'N\Base::hidden', 'n\child::HIDDEN', $child->none(...)];
foreach ($found as $each) {
    $function = jnibridge_function_opcodes($each, true);
    echo $function['name'], ' ', $function['line'], ' ', $function['return_type'], "\n";
}
$captured = 1;
echo json_encode(jnibridge_function_opcodes(fn ($a) => $a + $captured)['variables']), "\n";
var_dump(jnibridge_function_opcodes('N\twice')['opcodes'][1]['op2']);

$refused = ['', 'missing', 'Missing::f', 'N\Base::', 'N\Base::$a::get', 'strlen', 'N\Base::none', $child->magic(...)];
foreach ($refused as $each) {
    $error = thrown(fn () => jnibridge_function_opcodes($each));
    echo $error::class, strstr($error->getMessage(), ' must'), "\n";
}
?>
--EXPECT--
N\twice 6 int|float
N\twice 6 int|float
N\twice 6 int|float
N\Base::hidden 10 string
N\Base::hidden 10 string
N\Child::none 15 null
["a","captured"]
array(2) {
  ["kind"]=>
  string(5) "const"
  ["value"]=>
  int(2)
}
ValueError must name a function or method that is loaded, "" given
ValueError must name a function or method that is loaded, "missing" given
ValueError must name a function or method that is loaded, "Missing::f" given
ValueError must name a function or method that is loaded, "N\Base::" given
ValueError must name a function or method that is loaded, "N\Base::$a::get" given
ValueError must be written in PHP, but strlen() is not
ValueError must have a body, but none() is abstract
ValueError must be written in PHP, but magic() is not
