--TEST--
The JVM outlives a reload and a stop, and has none of FPM's descriptors, variables or session
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php require __DIR__ . "/../fpm/pool.inc"; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';
require __DIR__ . '/../fpm/pool.inc';

$settings = ['auto_prepend_file' => __DIR__ . '/shared.inc'] + peer_settings();
$pool = new JniBridge\Tests\Fpm\Pool($settings, ['env[SECRET]' => 'password']);
$count = 'echo common()->COUNTER->incrementAndGet(), "\n";';
echo $pool->run("\$open = fopen(__FILE__, 'r'); $count");

$jvm = jnibridge_jvm_list()[0]['pid'];
$descriptors = fn (int $pid) => array_map(fn (string $link) => @readlink($link), glob("/proc/$pid/fd/*"));
$worker = $pool->workers()[0];
$shared = array_filter(array_intersect($descriptors($jvm), $descriptors($worker)));
show([array_values(array_diff($shared, ['/dev/null'])), preg_grep('/\.php$/', $descriptors($jvm))]);
show([posix_getsid($jvm) === posix_getsid($worker), $pool->run('echo java("java.lang.System")->getenv("SECRET");')]);

$pool->reload([], fn () => null);
echo $pool->run($count);
$pool->stop();
echo request($count);
show($pool->complaints());
?>
--EXPECT--
1
[[],[]]
[false,""]
2
3
[]
