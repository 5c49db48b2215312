--TEST--
A destructor that fetches an object whose wrapper is being freed gets one that lasts
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_declare('class Box { static Box only; int size; }');
$boxes = jnibridge_class('Box');
$boxes->only = jnibridge_alloc('Box');
$boxes->only->size = 7;

class Fetcher
{
    public static ?object $fetched;
    public ?object $cycle;

    public function __destruct()
    {
        self::$fetched = jnibridge_class('Box')->only;
    }
}

$garbage = new stdClass();
$garbage->cycle = $garbage;
$garbage->box = $boxes->only;
$fetcher = new Fetcher();
$fetcher->cycle = $fetcher;
unset($garbage, $fetcher);
gc_collect_cycles();
show(Fetcher::$fetched->size, Fetcher::$fetched === $boxes->only);

Fetcher::$fetched = null;
$weak = new WeakMap();
$box = $boxes->only;
$weak[$box] = new Fetcher();
unset($box);
show(Fetcher::$fetched->size, Fetcher::$fetched === $boxes->only);
--EXPECT--
7 true
7 true
