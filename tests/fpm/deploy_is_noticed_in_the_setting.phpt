--TEST--
The jars of jnibridge.classpath are checked at the first use in each request, and a reload brings the new code
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . "/pool.inc"; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use JniBridge\Tests\Fpm\Site;

$root = temporary_folder();
$pool = Site::pool(['jnibridge.classpath' => "$root/site/current/lib/*"]);
$site = new Site($pool, 'embedded');
symlink($site->folder, "$root/site");
$visit = fn () => print($site->run('', "jnibridge_jvm_class('shipped.$site->class')->VERSION") . "\n");

$site->jar('1/lib/app-1.0.jar', 'old');
$site->publish('1');
$visit();
$site->jar('2/lib/app-2.0.jar', 'new');
$site->publish('2');
$visit();
$pool->reload([], fn () => null);
$visit();
$site->jar('2/lib/app-2.0.jar', 'newer');
$visit();
?>
--EXPECT--
old
reload (dropped)
new
reload (changed)
