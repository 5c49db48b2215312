--TEST--
Only a request's own thread and callbacks write to its response
--SKIPIF--
<?php

require __DIR__ . '/pool.inc';
JniBridge\Tests\Fpm\Pool::skipIfAbsent();
require __DIR__ . '/../threads/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/pool.inc';

$pool = new JniBridge\Tests\Fpm\Pool(['output_buffering' => 4096, 'jnibridge.classpath' => fixture_classes('fpm')]);
echo $pool->run('jnibridge_jvm_class("Chatter")->start("the first user\'s secret");'), "first\n";
echo $pool->run('
    jnibridge_jvm_class("Chatter")->awaitLine();
    $out = jnibridge_jvm_class("java.lang.System")->out;
    $out->print("own thread, ");
    jnibridge_jvm_class("java.util.concurrent.CompletableFuture")->runAsync(fn () => $out->print("own callback, "))->get();
    echo headers_sent() ? "sent" : "buffered", "\n";');
$sharedLog = is_jvm_shared() ? file($pool->run('echo jnibridge_jvm_list()[0]["log"];')) : [];
$pool->stop();
echo count(preg_grep("/the first user's secret/", [...$pool->complaints(), ...$sharedLog])), " line in the log\n";
--EXPECT--
first
own thread, own callback, buffered
1 line in the log
