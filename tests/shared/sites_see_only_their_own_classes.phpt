--TEST--
Requests with other class paths or options see neither each other's classes nor each other's once objects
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
require __DIR__ . '/../fpm/site.inc';

$site = new JniBridge\Tests\Fpm\Site(JniBridge\Tests\Fpm\Site::pool(peer_settings()), 'embedded');
$jars = ['first' => $site->jar('1.jar', 'first'), 'second' => $site->jar('2.jar', 'second')];
$version = "version_of('embedded', '$site->class')";
$once = "jnibridge_jvm_once('key', fn () => new Java\\java\\lang\\StringBuilder($version))";

foreach (['before the first use' => '', 'after it' => 'jnibridge_jvm_class("java.lang.Math");'] as $when => $use) {
    $answers = [];
    foreach ([...array_values($jars), ...array_values($jars)] as $jar) {
        $answers[] = $site->run("$use jnibridge_jvm_start(['$jar']);", "$version, '/', $once");
    }
    $answers[] = $site->run($use, "var_export($version, true)");
    echo "$when: ", implode(' ', $answers), "\n";
}

$property = 'echo java("java.lang.System")->getProperty("site"), "\n";';
echo request($property, ['jnibridge.jvm_options' => '-Dsite=a']), request($property, ['jnibridge.jvm_options' => '-Dsite=b']);
show(count(jnibridge_jvm_list()));
?>
--EXPECT--
before the first use: first/first second/second first/first second/second NULL
after it: first/first second/second first/first second/second NULL
a
b
5
