--TEST--
Requests on several threads share what the first has made, and take over from one that ends in a fatal error
--SKIPIF--
<?php if (!PHP_ZTS) die("skip only on builds with ZTS"); ?>
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

$script = write_file(temporary_folder() . '/request.php', <<<'PHP'
    <?php
    use Java\java\lang\{System, Thread};
    use Java\java\util\concurrent\atomic\AtomicInteger;

    $attempts = jnibridge_jvm_once('attempts', fn () => new AtomicInteger());
    $made = jnibridge_jvm_once('number', function () use ($attempts) {
        $number = $attempts->incrementAndGet();
        Thread::sleep(50);
        return $number > 1 ? new AtomicInteger($number) : eval('function twice() {} function twice() {}');
    });
    System::out->print("attempt $made\n");
    PHP);

$command = php_command(['display_errors' => 0, 'log_errors' => 0]);
$result = run_program([...$command, '-d', 'extension=' . fixture_library('request_threads'), '-r', 'serve_on_threads($argv[1]);', $script]);
show(array_count_values(explode("\n", trim($result['output']))), $result['errors']);
?>
--EXPECT--
{"attempt 2":8} ""
