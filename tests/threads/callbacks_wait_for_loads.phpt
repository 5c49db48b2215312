--TEST--
No other strand runs during an autoload or an include, unless that waits for it
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$pool = pool(2);
$folder = temporary_folder();
$isLoading = latch();
spl_autoload_register(function (string $class) use (&$isLoading) {
    $isLoading->countDown();
    pause($class === 'Slow' ? 1400 : 150);
    eval("class $class {}");
});
$early = $pool->submit(fn () => [$isLoading->await(), (new ByScript())::class][1]);
show((new ByScript())::class, $early->get());

$isLoading = latch();
$loader = $pool->submit(fn () => (new ByCallback())::class);
$isLoading->await();
show((new ByCallback())::class, $loader->get());

$isLoading = latch();
$patient = $pool->submit(fn () => [$isLoading->await(), class_exists('Slow')][1]);
show(class_exists('Slow'), $patient->get());

$isLoading = latch();
$library = write_file("$folder/library.php", '<?php
    $isLoading->countDown();
    usleep(150000);
    if (true) {
        function answer() { return 42; }
    }');
$user = $pool->submit(fn () => [$isLoading->await(), require_once $library, answer()][2]);
require_once $library;
show($user->get());

show(require write_file("$folder/application.php", '<?php
    $sum = 0;
    for ($i = 1; $i <= 200; $i++) {
        $sum += $pool->submit(fn () => $i)->get();
    }
    return $sum;'));

$mayGo = latch();
$older = $pool->submit(fn () => [$mayGo->await(), 'let in at last'][1]);
show(require write_file("$folder/main_loop.php", '<?php $mayGo->countDown(); return $older->get();'));

$isDone = false;
$mayGo = latch();
$pool->execute(function () use ($mayGo, &$isDone) {
    $mayGo->await();
    $isDone = true;
});
show(require write_file("$folder/polling.php", '<?php for ($mayGo->countDown(); !$isDone; usleep(1000)); return true;'));
--EXPECT--
"ByScript" "ByScript"
"ByCallback" "ByCallback"
true true
42
20100
"let in at last"
true
