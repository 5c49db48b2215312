--TEST--
Requests on several threads share one JVM, and each has its own bindings
--SKIPIF--
<?php if (!PHP_ZTS) die("skip only on builds with ZTS"); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$script = write_file(temporary_folder() . '/request.php', '<?php require ' . var_export(__DIR__ . '/jvm.inc', true) . ';' . <<<'PHP'
    $own = random_int(1, 1_000_000);
    $natives = fixture('Natives');
    jnibridge_register_natives($natives, ['add' => fn () => $own]);
    $right = 0;
    for ($i = 0; $i < 200; $i++) {
        $list = java('java.util.ArrayList')->new([$own, 0]);
        $list->sort(fn ($a, $b) => $a <=> $b);
        $right += $natives->addTwice(1) === $own && $list[1] === $own;
    }
    $fiber = new Fiber(fn () => java('java.lang.Thread')->currentThread()->getContextClassLoader() !== null);
    $fiber->start();
    $overflow = thrown(fn () => fixture('Work')->recurse(0))->javaClass;
    java('java.lang.System')->out->print(json_encode([$right, $fiber->getReturn(), $overflow]) . "\n");
    PHP);

// One of the threads starts the JVM, and has ended by the time that the main thread comes to it.
$code = 'serve_on_threads($argv[1]); jnibridge_jvm_class("java.lang.System")->gc(); echo "done";';
$result = run_program([...php_command(), '-d', 'extension=' . fixture_library('request_threads'), '-r', $code, $script]);
show([array_count_values(explode("\n", $result['output'])), $result['errors'], $result['status']]);
?>
--EXPECT--
[{"[200,true,\"java.lang.StackOverflowError\"]":9,"done":1},"",0]
