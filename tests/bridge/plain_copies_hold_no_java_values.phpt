--TEST--
A plain copy reads Optionals, enum constants and big numbers, at any depth
--FILE--
<?php

require __DIR__ . '/objects.inc';

function plain(mixed $value): mixed
{
    return jnibridge_to_php($value, plain: true);
}

$optionals = java('java.util.Optional');
$sizes = java('bridge.Looks.Size');
var_dump(plain(decimal('1E+3')), plain(java('java.math.BigInteger')->TEN->pow(20)), plain($sizes->LARGE));
var_dump(plain($optionals->of($optionals->of(decimal('1.50')))), plain($optionals->empty()));
foreach (['Int' => 1, 'Long' => PHP_INT_MAX, 'Double' => 0.5] as $kind => $number) {
    $class = java("java.util.Optional$kind");
    show(plain($class->of($number)) === $number, plain($class->empty()) === null);
}
$nested = java('java.util.List')->of($sizes->values(), java('java.util.Map')->of($sizes->SMALL, $optionals->of([decimal('2')])));
show(plain(['in' => $nested]) === ['in' => [['SMALL', 'LARGE'], ['SMALL' => ['2']]]]);
show(array_keys(plain(java('java.util.Map')->of(decimal('1E+1'), 1))), array_keys(plain(java('java.util.Map')->of(day('2024-02-29'), 1))));

echo "What has no plain copy stays, as all of these do without the flag\n";
$uuid = java('java.util.UUID')->randomUUID();
show(plain($uuid) === $uuid, plain($optionals->of($uuid)) == $uuid, plain($sizes) === $sizes);
show(array_map(get_debug_type(...), jnibridge_to_php([decimal('1'), $sizes->SMALL, $optionals->empty(), day('2024-02-29')])));

$cycle = java('java.util.ArrayList')->new();
$cycle->add($optionals->of($cycle));
show_thrown(fn () => plain($cycle));

jnibridge_declare('class Level extends Enum {} class Reading extends Record { Level level; double value; }');
$reading = jnibridge_alloc('Reading');
$reading->level = jnibridge_alloc('Level');
$reading->level->name = 'HIGH';
show(plain($reading) === ['level' => 'HIGH', 'value' => 0.0]);
--EXPECT--
string(4) "1000"
string(21) "100000000000000000000"
string(5) "LARGE"
string(4) "1.50"
NULL
true true
true true
true true
true
[10] ["2024-02-29"]
What has no plain copy stays, as all of these do without the flag
true true true
["Java\\java\\math\\BigDecimal","Java\\bridge\\Looks_Size","Java\\java\\util\\Optional","Java\\java\\time\\LocalDate"]
ValueError: The value is nested more than 256 deep, or contains itself
true
