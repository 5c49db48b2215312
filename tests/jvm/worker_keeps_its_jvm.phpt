--TEST--
An FPM worker keeps its JVM, and a request leaves it no binding, interrupt or reference
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . "/../fpm/pool.inc"; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

require __DIR__ . '/../fpm/pool.inc';

// With the environment cleared, as it is by default, there is no PATH and no locale.
$pool = new JniBridge\Tests\Fpm\Pool([
    'auto_prepend_file' => __DIR__ . '/jvm.inc',
    'hard_timeout' => 10,
    'jnibridge.classpath' => is_jvm_shared() ? fixture_classes('jvm') : '',
    'jnibridge.java_home' => (string) getenv('JAVA_HOME'),
], ['clear_env' => 'yes']);
$folder = temporary_folder();
$request = function (string $code) use ($pool, $folder): string {
    return $pool->send(write_file("$folder/" . md5($code) . '.php', "<?php $code"))->answer()['body'];
};

echo $request('
    jnibridge_register_natives(fixture("Natives"), ["add" => fn ($class, $a, $b) => $a + $b]);
    java("java.lang.System")->setProperty("kept", "café");
    java("java.lang.System")->out->println(fixture("Natives")->addTwice(14));
');
echo $request('
    show(java("java.lang.System")->getProperty("kept"));
    show_java_thrown(fn () => java("fixture.Natives")->addTwice(14));
');

echo $request('set_time_limit(1); fixture("Work")->spinUntilInterrupted();');
echo $request('show(java("java.lang.Thread")->currentThread()->isInterrupted());');

// This request dies while it holds references, half-way through reading a result.
$fatal = '
    ini_set("memory_limit", "4M");
    $kept = java("java.util.ArrayList")->new(["a"]);
    $kept->forEach(fn () => java("java.lang.String")->new("x")->repeat(8_000_000));
';
$count = 'java("java.lang.Math"); echo jnibridge_jvm_info()["references"];';
$request($fatal);
$before = $request($count);
for ($i = 0; $i < 5; $i++) {
    $answer = $request($fatal);
}
show([str_contains($answer, 'Allowed memory size'), $request($count) - $before, $pool->complaints()]);
?>
--EXPECTF--
42
"café"
java.lang.UnsatisfiedLinkError

Fatal error: Maximum execution time of 1 second exceeded in %s on line 1%A
false
[true,0,[]]
