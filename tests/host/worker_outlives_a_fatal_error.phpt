--TEST--
Under FPM, bindings end with the request, and FatalError leaves the worker running
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/../fpm/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/../fpm/pool.inc';

$script = write_file(temporary_folder() . '/script.php', '<?php
    require ' . var_export(__DIR__ . '/host.inc', true) . ';
    echo getmypid(), " ";
    try {
        $misuse = scenarios("Misuse");
        if ($_SERVER["STEP"] === "bind") {
            jnibridge_register_natives($misuse, ["callback" => fn () => $misuse->total = 7]);
        }
        echo $misuse->total, " ";
        echo $misuse->run($_SERVER["STEP"] === "die" ? "fatal" : "call_back", 1);
    } catch (JniBridge\LinkError $error) {
        echo substr($error->getMessage(), 0, 50);
    }
');
$pool = new JniBridge\Tests\Fpm\Pool(['display_errors' => '0'], ['pm.max_children' => 1]);
$workers = [];
foreach (['bind', 'call', 'die', 'call'] as $step) {
    [$worker, $answer] = explode(' ', $pool->send($script, ['STEP' => $step])->answer()['body'], 2);
    $workers[$worker] = true;
    echo rtrim("$step: $answer"), "\n";
}
echo count($workers), " worker\n";
?>
--EXPECT--
bind: 0 7
call: 7 host.Misuse.callback(I)I has no implementation: th
die: 7
call: The library host_misuse called FatalError, and may
1 worker
