--TEST--
Duplicate classes within one deploy, identical jars and added jars need no reload
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . "/pool.inc"; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use JniBridge\Tests\Fpm\Site;

$pool = Site::pool();
Site::compare($pool, [
    'duplicates in one call' => function (Site $site) {
        $site->jar('app-1.jar', 'first');
        $site->jar('app-2.jar', 'second');
        yield $site->visit(['app-1.jar', 'app-2.jar']);
        yield $site->visit('*');
    },
    'duplicates in two calls' => function (Site $site) {
        $site->jar('app-1.jar', 'first');
        $site->jar('app-2.jar', 'second');
        yield $site->visit('app-1.jar', 'app-2.jar');
        yield $site->visit('app-1.jar', 'app-2.jar');
    },
    'duplicates on two pages' => function (Site $site) {
        $site->jar('logging.jar', 'first');
        $site->jar('bridge.jar', 'second');
        yield $site->visit('logging.jar');
        yield $site->visit('bridge.jar');
        yield $site->visit(['bridge.jar', 'logging.jar']);
    },
    'the same jar again' => function (Site $site) {
        $site->jar('app.jar', 'same');
        yield $site->visit('app.jar');
        $site->jar('app.jar', 'same');
        yield $site->visit('app.jar');
        $site->jar('upload', 'same');
        $site->rename('upload', 'app.jar');
        yield $site->visit('app.jar');
    },
    'the same duplicates in each release' => function (Site $site) {
        foreach (['1', '2', '3'] as $release) {
            $site->jar("$release/a.jar", 'first');
            $site->jar("$release/b.jar", 'second');
            $site->publish($release);
            $site->remove((string) ($release - 1));
            yield $site->visit('current/*');
            yield $site->visit('current/b.jar');
        }
    },
    'an added jar' => function (Site $site) {
        $site->jar('lib/base.jar', null, ['LICENSE' => 'one', 'module-info.class' => 'one']);
        yield $site->run("use_class_path(\$runtime, ['$site->folder/lib/*']);", "'started'");
        $site->jar('lib/added.jar', 'added', ['LICENSE' => 'another', 'module-info.class' => 'another']);
        yield $site->visit('lib/*');
    },
    'a class compiled into a folder' => function (Site $site) {
        mkdir("$site->folder/classes");
        yield $site->run("use_class_path(\$runtime, ['$site->folder/classes']);", "'started'");
        $site->classes('classes', 'added');
        yield $site->visit('classes');
    },
]);

$site = new Site($pool, 'hosted');
$library = compile_library("$site->folder/libsite.so", answer_in_c('return 1;'));
$call = fn () => $site->run('', "answer_of('hosted', '$library')");
echo 'the same library again: ', $call(), ', ';
copy($library, "$site->folder/upload");
$site->rename('upload', 'libsite.so');
echo $call(), "\n", json_encode($pool->complaints()), "\n";
?>
--EXPECT--
duplicates in one call: first, first
duplicates in two calls: first, first
duplicates on two pages: first, first, first
the same jar again: same, same, same
the same duplicates in each release: first, first, first, first, first, first
an added jar: started, added
a class compiled into a folder: started, added
the same library again: 1, 1
[]
