--TEST--
A hot method behaves as it did when cold, and from JDK 22 on is reached by a shortcut
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$class = fixture('Hot');
[$plain, $doubled] = [$class->new(), java('fixture.Hot.Doubled')->new()];
$again = function () use (&$again, $class) {
    return $class->run($again);
};
$observe = fn () => [
    $plain->scale(-0.5, -128, 'four'),
    $doubled->scale(1.5, 127, null),
    $class->mix(true, "\u{FFFF}", 1 << 40, 0.25),
    $class->run(fn () => -32768),
    thrown(fn () => $class->run(fn () => throw new LogicException('mine')))->getMessage(),
    array_map('strval', jnibridge_to_php(thrown(fn () => $class->probe(2))->throwable->getStackTrace())),
    thrown($again)?->getMessage() !== null,
];
$cold = $observe();
show($cold);

$hasShortcuts = (int) jnibridge_jvm_info()['version'] >= 22;
for ($i = $hasShortcuts ? 1_001_000 : 0; $i > 0; $i--) {
    $plain->scale(1.0, 1, null);
    $class->mix(false, 'a', 1, 1.0);
    $class->run(null);
}
for ($i = $hasShortcuts ? 1_001_000 : 0; $i > 0; $i--) {
    $class->probe(0);
}
for ($wait = $hasShortcuts ? 3000 : 0; $wait > 0 && !$class->probe(1); $wait--) {
    usleep(10_000);
}
show($class->probe(1) === $hasShortcuts);
show([$observe() === $cold, $observe() === $cold]);
(new Fiber(fn () => show($class->mix(false, 'a', 1, 0.5))))->start();
?>
--EXPECTF--
[-130.0,254.0,-1099511693311.25,-32768,"mine",["fixture.Hot.probe(Hot.java:%d)"],true]
true
[true,true]
98.5
