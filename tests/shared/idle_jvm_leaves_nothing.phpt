--TEST--
An idle JVM runs its hooks and leaves no process or file, but never during a request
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

$settings = ['jnibridge.jvm_idle_timeout' => 1, 'auto_prepend_file' => __DIR__ . '/shared.inc'] + peer_settings();
$pool = new JniBridge\Tests\Fpm\Pool($settings);
$file = write_file(temporary_folder() . '/goes', '');
$first = (int) $pool->run("common(); java('java.io.File')->new('$file')->deleteOnExit(); echo jvm_pid();");
show([eventually(fn () => !is_running($first)), jvm_files(), file_exists($file)]);

echo $pool->run('$counter = common()->COUNTER; $counter->set(7); sleep(2); echo $counter->get();'), "\n";
show($pool->complaints());

$watched = (int) request('echo jvm_pid();', ['jnibridge.jvm_options' => '-XX:+UsePerfData']);
$before = count(glob("/tmp/hsperfdata_*/$watched"));
jnibridge_jvm_stop($watched);
show([$before, glob("/tmp/hsperfdata_*/$watched")]);
?>
--EXPECT--
[true,[],false]
7
[]
[1,[]]
