--TEST--
A destructor calls Java from the Fiber that PHP 8.4's collector starts, within a callback of another Fiber's call
--FILE--
<?php
require __DIR__ . '/jvm.inc';

final class Cycle
{
    public static int $total = 0;
    public self $self;

    public function __construct()
    {
        $this->self = $this;
    }

    public function __destruct()
    {
        self::$total += java('java.util.ArrayList')->new([1, 2, 3])->stream()->mapToInt(fn ($item) => $item)->sum();
    }
}

$collect = function (int $number): int {
    new Cycle();
    gc_collect_cycles();
    return $number + 1;
};

// So many calls would use up the stack if each started below the last.
(new Fiber(function () use ($collect) {
    for ($number = 0; $number < 5000;) {
        $number = java('java.util.Optional')->of($number)->map($collect)->get();
    }
    show([$number, Cycle::$total]);
}))->start();
?>
--EXPECT--
[5000,30000]
