--TEST--
Callbacks that wait for each other run under Xdebug, path coverage included
--SKIPIF--
<?php

if (PHP_PREFIX !== '/usr' || !is_dir('/etc/apt')) {
    echo "skip only on Debian's PHP";
} elseif (getenv('LD_PRELOAD')) {
    echo 'skip not under the sanitizers';
} elseif (!is_file((string) getenv('JNIBRIDGE_XDEBUG'))) {
    echo 'skip JNIBRIDGE_XDEBUG must name xdebug.so, as scripts/test arranges';
}
--FILE--
<?php

require __DIR__ . '/threads.inc';

$work = write_file(temporary_folder() . '/work.php', '<?php
    function branch(int $number): int
    {
        for ($sum = $i = 0; $i < 3; $i++) {
            $sum += $number % 2 ? 1 : ($number % 3 ? 2 : 3);
            $i === 1 && pause($number % 2);
        }
        return $sum + ($number > 3 ? branch($number - 3) : 0);
    }');
$script = '
    $covers = in_array("coverage", xdebug_info("mode"));
    $covers && xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE | XDEBUG_CC_BRANCH_CHECK);
    require $work = getenv("WORK");
    $pool = pool(4);
    for ($futures = $own = [], $i = 0; $i < 100; $i++) {
        $futures[] = $pool->submit(fn () => branch($i % 20));
        $own[] = branch($i % 20);
    }
    echo array_map(fn ($future) => $future->get(), $futures) === $own ? "right" : "wrong";
    $paths = $covers ? xdebug_get_code_coverage()[$work]["functions"]["branch"]["paths"] : [];
    echo $paths ? " with paths" : "";
    $pool->execute(fn () => [pause(100), print " and a late callback"]);
    pause(20);';
foreach (['coverage', 'develop'] as $mode) {
    $settings = ['zend_extension' => getenv('JNIBRIDGE_XDEBUG'), 'xdebug.mode' => $mode];
    $result = run_php($script, $settings + ['auto_prepend_file' => __DIR__ . '/threads.inc'], [], ['WORK' => $work]);
    show($result['status'], $result['output']);
}
--EXPECT--
0 "right with paths and a late callback"
0 "right and a late callback"
