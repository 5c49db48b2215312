--TEST--
Calls that name jars start no JVM, and the first use starts one, with what the jars hold then
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';
require __DIR__ . '/../library/shipping.inc';

$jar = temporary_folder() . '/app.jar';
write_jar($jar, class_files(['App' => 'old']));
jnibridge_jvm_start([debian_jar('h2')], ['-Dsite=a']);
jnibridge_jvm_start([$jar]);
show(jnibridge_jvm_list());

write_jar($jar, class_files(['App' => 'newer']));
show(java('shipped.App')->VERSION);
show(array_map(fn (array $jvm) => [count($jvm['classpath']), $jvm['options']], jnibridge_jvm_list()));

request('jnibridge_jvm_start();');
show(count(jnibridge_jvm_list()));

for ($stops = 0; $stops < 5; $stops++) {
    jnibridge_jvm_stop(jnibridge_jvm_info()['pid']);
}
show(java('java.lang.Math')->abs(-1));
?>
--EXPECT--
[]
"newer"
[[2,"-Dsite=a"]]
2
1
