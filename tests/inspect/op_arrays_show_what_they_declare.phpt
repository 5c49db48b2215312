--TEST--
An op array shows its flags, attributes, parameters, return type, and bound and static variables
--FILE--
<?php
function show(string $code): void
{
    $keys = ['flags', 'attributes', 'parameters', 'declared_return_type', 'bound_variables', 'static_variables'];
    echo "$code\n";
    $function = array_slice(jnibridge_opcodes("<?php $code"), -1)[0];
    foreach (array_filter(array_intersect_key($function, array_flip($keys))) as $key => $value) {
        foreach (is_array($value) && $key !== 'flags' ? $value : [$value] as $row) {
            echo "  $key ", stripslashes(strtr(json_encode($row), ['"' => ''])), "\n";
        }
    }
}

show('function f() {}');
show('namespace N; function &f(?A $a, int|B &$b = 1, $c = [C], (A&B)|null ...$d): iterable { yield; }');
show('declare(strict_types=1); class A { final protected static function f(): static {} }');
show('class A { function __construct(private readonly int $a, public &$b = new B(1)) {} }');
show('#[A(1, b: C), D] function f($a, #[E("x")] $b) {}');
show('function f() { static $a, $b = [1, 2]; }');
show('static function () use ($a, &$b) { static $c = 1.5; };');
show('fn ($a) => $a + $b;');

$variants = [
    'function f($a) {}', 'function f($b) {}', 'function f(&$a) {}', 'function f(...$a) {}', 'function f(int $a) {}',
    'function f(?int $a) {}', 'function f(A $a) {}', 'function f(B $a) {}', 'function f($a = 1) {}',
    'function f($a = 1.0) {}', 'function f($a = A) {}', 'function f(#[A] $a) {}', '#[A] function f($a) {}',
    '#[A(1)] function f($a) {}', '#[A(a: 1)] function f($a) {}', 'function f($a): void {}',
    'function f($a): A {}', 'function f($a): B {}', 'function f($a) { static $z = 1; }',
    'function f($a) { static $z = 2; }', 'static function f($a) {}', 'private function f($a) {}',
    'final function f($a) {}', 'function __construct(public $a) {}', 'function __construct(private $a) {}',
];
foreach ([false, true] as $optimize) {
    $describe = fn (string $method) => serialize(jnibridge_opcodes("<?php class C { $method }", $optimize)[1]);
    echo count(array_unique(array_map($describe, $variants))), ' of ', count($variants), " differ\n";
}
?>
--EXPECT--
function f() {}
namespace N; function &f(?A $a, int|B &$b = 1, $c = [C], (A&B)|null ...$d): iterable { yield; }
  flags [ref,generator]
  parameters {name:a,type:?N\A,flags:[],default:null,attributes:[]}
  parameters {name:b,type:N\B|int,flags:[ref],default:{kind:const,value:1},attributes:[]}
  parameters {name:c,type:null,flags:[],default:{kind:expression,value:[N\C]},attributes:[]}
  parameters {name:d,type:(N\A&N\B)|null,flags:[variadic],default:null,attributes:[]}
  declared_return_type Traversable|array
declare(strict_types=1); class A { final protected static function f(): static {} }
  flags [final,protected,static,strict_types]
  declared_return_type static
class A { function __construct(private readonly int $a, public &$b = new B(1)) {} }
  flags [public]
  parameters {name:a,type:int,flags:[promoted,private,readonly],default:null,attributes:[]}
  parameters {name:b,type:null,flags:[ref,promoted,public],default:{kind:expression,value:new \B(1)},attributes:[]}
#[A(1, b: C), D] function f($a, #[E("x")] $b) {}
  attributes {name:A,arguments:[{name:null,value:{kind:const,value:1}},{name:b,value:{kind:expression,value:C}}]}
  attributes {name:D,arguments:[]}
  parameters {name:a,type:null,flags:[],default:null,attributes:[]}
  parameters {name:b,type:null,flags:[],default:null,attributes:[{name:E,arguments:[{name:null,value:{kind:const,value:x}}]}]}
function f() { static $a, $b = [1, 2]; }
  static_variables {name:a,initial:{kind:const,value:null}}
  static_variables {name:b,initial:{kind:const,value:[1,2]}}
static function () use ($a, &$b) { static $c = 1.5; };
  flags [static]
  bound_variables {name:a,flags:[]}
  bound_variables {name:b,flags:[ref]}
  static_variables {name:c,initial:{kind:const,value:1.5}}
fn ($a) => $a + $b;
  parameters {name:a,type:null,flags:[],default:null,attributes:[]}
  bound_variables {name:b,flags:[implicit]}
25 of 25 differ
25 of 25 differ
