--TEST--
A callback on one of Java's threads uses a hosted library as the script would
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$pool = pool();
$bind = fn (int $factor) => jnibridge_register_natives(relay(), ['step' => fn ($class, int $value) => $factor * $value]);
$pool->submit(fn () => $bind(2))->get();
show(relay()->call(4));
$bind(3);
show($pool->submit(fn () => [relay()->call(4), relay()->callOnThread(5)])->get()->toString());
jnibridge_unregister_natives(relay());
show($pool->submit(fn () => thrown(fn () => relay()->call(4))::class)->get());
--EXPECT--
8
"[12, 15]"
native code cleans up
"JniBridge\\LinkError"
