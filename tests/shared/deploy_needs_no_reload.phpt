--TEST--
After a deploy the next request runs the new code, an earlier one finishes on the old, and the old JVM exits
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

use JniBridge\Tests\Fpm\Site;

$pool = Site::pool(peer_settings());
$stories = [
    'overwritten, with its size and time kept' => function (Site $site) {
        touch($site->jar('app.jar', 'old'), 1_000_000_000);
        yield $site->visit('app.jar');
        touch($site->jar('app.jar', 'new'), 1_000_000_000);
        yield $site->visit('app.jar');
    },
    'a switched link, and back' => function (Site $site) {
        $site->jar('1/app.jar', 'old');
        $site->jar('2/app.jar', 'new');
        foreach (['1', '2', '1'] as $release) {
            $site->publish($release);
            yield $site->visit('current/*');
        }
    },
    "a jar on a manifest's Class-Path" => function (Site $site) {
        $site->jar('app.jar', null, manifest('Class-Path: lib/needed.jar'));
        foreach (['old', 'new'] as $version) {
            $site->jar('lib/needed.jar', $version);
            yield $site->visit('app.jar');
        }
    },
    'a class folder' => function (Site $site) {
        foreach (['old', 'newer'] as $version) {
            $site->classes('classes', $version);
            yield $site->visit('classes');
        }
    },
    'a jar that is added after the first use' => function (Site $site) {
        foreach (['old', 'new'] as $version) {
            $site->jar('late.jar', $version);
            yield $site->run("jnibridge_jvm_class('java.lang.Math'); jnibridge_jvm_start(['$site->folder/late.jar']);");
        }
    },
];
foreach ($stories as $title => $story) {
    echo "$title: ", implode(', ', [...$story(new Site($pool, 'embedded'))]);
    echo eventually(fn () => count(jnibridge_jvm_list()) <= 1) ? "\n" : ", and old JVMs stay\n";
    jnibridge_jvm_stop();
}

$site = new Site($pool, 'embedded');
$jar = $site->jar('app.jar', 'old');
$earlier = new Peer("jnibridge_jvm_start(['$jar']); show(jnibridge_jvm_info()['pid']); pause();
    show(java('shipped.$site->class')->VERSION);");
$old = (int) $earlier->line();
$site->jar('upload', 'new');
$site->rename('upload', 'app.jar');
show($site->visit('app.jar'));
show(eventually(fn () => array_column(jnibridge_jvm_list(), 'state', 'pid')[$old] === 'retiring'));
echo $earlier->finish();
show([eventually(fn () => !is_running($old)), jvm_files(), $pool->complaints()]);
?>
--EXPECT--
overwritten, with its size and time kept: old, new
a switched link, and back: old, new, old
a jar on a manifest's Class-Path: old, new
a class folder: old, newer
a jar that is added after the first use: old, new
"new"
true
"old"
[true,["log","socket"],[]]
