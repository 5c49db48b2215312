--TEST--
A cycle through PHP's heap and a runtime's is freed, and only when it is dead
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

relay();
jnibridge_declare('class Holder { bridge.Relay.Task task; }');
$tie = [
    'comparator' => fn ($owner) => $owner->a = java('java.util.TreeSet')->new(fn () => $owner->size),
    'subclass' => fn ($owner) => $owner->a = jnibridge_jvm_extend('java.lang.Object', ['hashCode' => fn () => $owner->size]),
    'exception' => function ($owner) {
        $failure = new DomainException();
        @$failure->owner = $owner;
        $owner->a = java('java.util.concurrent.FutureTask')->new(fn () => throw $failure);
        $owner->a->run();
    },
    'iterator' => function ($owner) use (&$tie) {
        $tie['comparator']($owner);
        $owner->a->add(1);
        $owner->reader = (fn () => yield from $owner->a)();
        $owner->reader->current();
    },
    'hosted' => function ($owner) {
        $owner->b = jnibridge_alloc('Holder');
        $owner->b->task = fn () => $owner->size;
    },
    'both runtimes' => function ($owner) use (&$tie) {
        $tie['comparator']($owner);
        $tie['hosted']($owner);
    },
];
$owners = [];
foreach ($tie as $name => $make) {
    $make($owner = (object) ['size' => 7]);
    $owners[$name] = WeakReference::create($owner);
}
unset($owner);

// Java alone holds the head of this chain, and each link is held only through the one before.
$held = java('java.util.ArrayList')->new();
$next = java('java.lang.ThreadLocal')->withInitial(fn () => 'the end');
$next = array_reduce(range(1, 50), fn ($next) => java('java.lang.ThreadLocal')->withInitial(fn () => $next->get()), $next);
$held->add($next);
$weak = java('java.lang.ref.WeakReference')->new($next);
$holder = jnibridge_alloc('Holder');
$holder->task = (function () {
    $set = java('java.util.TreeSet')->new(fn ($left, $right) => $right <=> $left);
    return fn (int $value) => [$set->add($value), $set->add(1), $set->first()][2];
})();
unset($next);

gc_collect_cycles();
show(array_keys(array_filter($owners, fn ($owner) => $owner->get())));
show($held[0]->get(), $weak->get() !== null, relay()->perform($holder->task, 9));
--EXPECT--
[]
"the end" true 9
