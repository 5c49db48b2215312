--TEST--
Each callback has its own output buffers, above those of the response
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$pool = pool(2);
[$annHasBegun, $bobHasBegun, $annHasEnded] = [latch(), latch(), latch()];
$ann = $pool->submit(function () use ($annHasBegun, $bobHasBegun, $annHasEnded) {
    ob_start();
    echo 'ann';
    $annHasBegun->countDown();
    $bobHasBegun->await();
    echo ' again';
    return [ob_get_clean(), $annHasEnded->countDown()][0];
});
$bob = $pool->submit(function () use ($annHasBegun, $bobHasBegun, $annHasEnded) {
    $annHasBegun->await();
    ob_start();
    echo 'bob';
    $bobHasBegun->countDown();
    $annHasEnded->await();
    java('java.lang.System')->out->print(' again');
    return ob_get_clean();
});
show($ann->get(), $bob->get());

ob_start();
echo 'page';
$level = $pool->submit(function () {
    $level = ob_get_level();
    ob_start(fn (string $text) => strtoupper($text));
    echo "left open\n";
    return $level;
})->get();
show(ob_get_clean(), $level);

$inOrder = 'echo 1; pool()->submit(fn () => print 2)->get(); echo 3, headers_sent() ? " sent" : " held";';
show_script("ob_start('ob_gzhandler'); $inOrder");
ob_start(fn (string $text) => $pool->submit(fn () => "[$text]\n")->get());
echo 'a handler may wait';
ob_end_flush();
--EXPECT--
"ann again" "bob again"
LEFT OPEN
"page" 0
0 "123 held"
[a handler may wait]
