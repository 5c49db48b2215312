--TEST--
Two threads read one object through __get(), json_encode(), print_r() or ==, and each gets the right answer
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

class Settings
{
    public function __get(string $name): string
    {
        $name = strtoupper($name);
        pause(1);
        return $name;
    }

    public function __isset(string $name): bool
    {
        pause(1);
        return true;
    }
}

$settings = new Settings();
$row = ['tags' => java('java.util.List')->of('a', 'b'), 'price' => java('java.math.BigDecimal')->new('1.50')];
$copy = ['tags' => java('java.util.List')->of('a', 'b'), 'price' => java('java.math.BigDecimal')->new('1.50')];
$pool = pool(3);
$reads = [
    [50, fn () => ($settings->rate ?? 'default') . $settings->unit],
    [3000, fn () => json_encode($row)],
    [3000, fn () => str_contains(print_r($row, true), 'RECURSION')],
    [3000, fn () => $row == $copy],
];
foreach ($reads as [$times, $read]) {
    $job = fn () => json_encode(array_unique(array_map($read, range(1, $times))));
    $futures = [$pool->submit($job), $pool->submit($job)];
    echo implode(' ', array_unique([$job(), $futures[0]->get(), $futures[1]->get()])), "\n";
}

$lazy = new class ($pool) implements JsonSerializable {
    public function __construct(private $pool)
    {
    }

    public function jsonSerialize(): string
    {
        return $this->pool->submit(fn () => 'it may wait for a callback')->get();
    }
};
show($lazy);
--EXPECT--
["RATEUNIT"]
["{\"tags\":[\"a\",\"b\"],\"price\":\"1.50\"}"]
[false]
[true]
"it may wait for a callback"
