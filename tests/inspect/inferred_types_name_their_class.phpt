--TEST--
Inferred types name the classes of objects, also those that are neither built in nor in the file
--FILE--
<?php
namespace App;

function show(string $code): void
{
    $functions = jnibridge_opcodes("<?php namespace App; $code", flow: true);
    $named = array_filter($functions, fn ($function) => str_ends_with($function['name'], 'f'));
    echo "$code  =>  ", end($named)['return_type'], "\n";
}

show('function f() { return new \DateTime(); }');
show('function f($a) { if ($a) { return null; } return new \DateTime(); }');
show('function f() { $a = new Cart(); $a->total = 1; $b = $a; return clone $b; }');
show('function f(?Cart $a) { return $a; }');
show('function f(?Cart $a) { return $a ?? new Order(); }');
show('function f(Cart|Order|int $a) { return $a; }');
show('function f(Cart&Order $a) { return $a; }');
show('function f((Cart&Order)|null $a) { return $a; }');
show('function f($n) { $a = new Cart(); while ($n--) { $b = $a; $a = $n ? $b : new Order(); } return $a; }');
show('function f($a): ?Cart { return $a; }');
show('function f(): Cart { return new FullCart(); }');
show('function g(): Cart|false {} function f() { return \App\g(); }');
show('class A { private ?Cart $cart; function f() { return $this->cart; } }');
show('class A { private static Cart $cart; function f() { return self::$cart; } }');
show('class A { private function g(): static {} function f() { return $this->g(); } }');
show('class A { function f() { return new static(); } }');

echo "\nNot known:\n";
show('function f($a) { return new $a(); }');
show('function f(Cart $a, object $b, $c) { return $c ? $a : $b; }');
show('function f(Cart|callable $a) { return $a; }');
show('function f(A|B|C|D|E $a) { return $a; }');
show('function f(Cart &$a) { return $a; }');
show('function f() { $a = new Cart(); change($a); return $a; }');
show('trait T { function f() { return new self(); } }');

echo "\nOf instructions, and in loaded code:\n";
$function = jnibridge_function_opcodes(function (?Cart $a) { $b = $a ?: new Order(); }, true);
echo json_encode(array_column($function['opcodes'], 'types', 'name')['ASSIGN']), "\n";
?>
--EXPECT--
function f() { return new \DateTime(); }  =>  DateTime
function f($a) { if ($a) { return null; } return new \DateTime(); }  =>  DateTime|null
function f() { $a = new Cart(); $a->total = 1; $b = $a; return clone $b; }  =>  App\Cart
function f(?Cart $a) { return $a; }  =>  App\Cart|null
function f(?Cart $a) { return $a ?? new Order(); }  =>  App\Cart|App\Order
function f(Cart|Order|int $a) { return $a; }  =>  int|App\Cart|App\Order
function f(Cart&Order $a) { return $a; }  =>  App\Cart&App\Order
function f((Cart&Order)|null $a) { return $a; }  =>  (App\Cart&App\Order)|null
function f($n) { $a = new Cart(); while ($n--) { $b = $a; $a = $n ? $b : new Order(); } return $a; }  =>  App\Cart|App\Order
function f($a): ?Cart { return $a; }  =>  App\Cart|null
function f(): Cart { return new FullCart(); }  =>  App\FullCart
function g(): Cart|false {} function f() { return \App\g(); }  =>  App\Cart|false
class A { private ?Cart $cart; function f() { return $this->cart; } }  =>  App\Cart|null
class A { private static Cart $cart; function f() { return self::$cart; } }  =>  App\Cart
class A { private function g(): static {} function f() { return $this->g(); } }  =>  App\A
class A { function f() { return new static(); } }  =>  App\A

Not known:
function f($a) { return new $a(); }  =>  object
function f(Cart $a, object $b, $c) { return $c ? $a : $b; }  =>  object
function f(Cart|callable $a) { return $a; }  =>  string|array|object
function f(A|B|C|D|E $a) { return $a; }  =>  object
function f(Cart &$a) { return $a; }  =>  mixed
function f() { $a = new Cart(); change($a); return $a; }  =>  mixed
trait T { function f() { return new self(); } }  =>  object

Of instructions, and in loaded code:
{"result":null,"op1":"undefined","op2":"App\\Cart|App\\Order","assigned":"App\\Cart|App\\Order"}
