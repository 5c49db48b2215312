--TEST--
An enum constant, a class, a hosted object and an instance of a PHP subclass each have one wrapper
--FILE--
<?php

require __DIR__ . '/bridge.inc';

function check(string $kind, Closure $fetch, object $other): void
{
    $held = $fetch();
    $storage = new SplObjectStorage();
    $storage[$fetch()] = 'stored';
    $weak = new WeakMap();
    $weak[$fetch()] = 'noted';
    $matched = match ($fetch()) {
        $other => 'other',
        $held => 'matched',
    };
    show($kind, $held === $fetch(), $matched, in_array($fetch(), [$other, $held], true), $storage[$fetch()], $weak[$fetch()]);
}

$units = java('java.util.concurrent.TimeUnit');
$list = java('java.util.ArrayList')->new();
check('enum', fn () => $units->valueOf('DAYS'), $units->HOURS);
check('class', fn () => java('java.util.ArrayList')->new()->getClass(), $units->class);
check('JavaClass', fn () => java('java.util.ArrayList'), $units);
show($units->DAYS === $units->values()[6], $list->getClass() === java('java.util.ArrayList')->class);
show(jnibridge_to_php($units->values())[6] === $units->DAYS);

$list->add($task = jnibridge_jvm_implement('java.lang.Runnable', fn () => null));
check('implement', fn () => $list[0], jnibridge_jvm_implement('java.lang.Runnable', fn () => null));
$list->add($shape = jnibridge_jvm_extend('bridge.Shape', [
    'name' => function ($self) use (&$inConstructor) {
        $inConstructor ??= $self;
        show($self->super === $self, $self->super->name());
        return 'square';
    },
], 4));
check('extend', fn () => $list[1], $task);
show($list[0] === $task, $list[1] === $shape, $inConstructor === $shape);

jnibridge_declare('class Box { Object held; int[] numbers; }');
$box = jnibridge_alloc('Box');
$box->held = $box;
$box->numbers = [1, 2];
check('hosted', fn () => $box->held, jnibridge_alloc('Box'));
check('hosted array', fn () => $box->numbers, $box);
check('hosted class', fn () => $box->getClass(), $box);

echo "Constants stay in a WeakMap though the script holds none\n";
$weak = new WeakMap();
$weak[$units->MINUTES] = 60;
$weak[java('java.util.HashMap')] = 'map';
$weak[java('java.util.HashSet')->class] = 'set';
$weak[jnibridge_alloc('Box')] = 'dropped';
show(count($weak), $weak[$units->MINUTES], $weak[java('java.util.HashMap')], $weak[java('java.util.HashSet')->class]);

echo "Many at once, dropped in any order\n";
$all = jnibridge_class('java.lang.Object[]')->new(5000);
for ($held = [], $i = 0; $i < 5000; $i++) {
    $all[$i] = $held[$i] = jnibridge_alloc('Box');
}
$held = array_filter($held, fn ($i) => $i % 3 === 0, ARRAY_FILTER_USE_KEY);
show(count(array_filter($held, fn ($each, $i) => $all[$i] === $each, ARRAY_FILTER_USE_BOTH)));
show(count(array_unique(array_map(spl_object_id(...), $all->slice()))));
--EXPECT--
"enum" true "matched" true "stored" "noted"
"class" true "matched" true "stored" "noted"
"JavaClass" true "matched" true "stored" "noted"
true true
true
"implement" true "matched" true "stored" "noted"
false "shape"
"extend" true "matched" true "stored" "noted"
true true true
"hosted" true "matched" true "stored" "noted"
"hosted array" true "matched" true "stored" "noted"
"hosted class" true "matched" true "stored" "noted"
Constants stay in a WeakMap though the script holds none
3 60 "map" "set"
Many at once, dropped in any order
1667
5000
