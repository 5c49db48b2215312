--TEST--
After a deploy, a request in either runtime is told to reload, and never gets the old code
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
    'overwritten, with its size and time kept' => function (Site $site) {
        touch($site->jar('app.jar', 'old'), 1_000_000_000);
        yield $site->visit('app.jar');
        touch($site->jar('app.jar', 'new'), 1_000_000_000);
        yield $site->visit('app.jar');
        yield $site->visit('app.jar');
    },
    'replaced by a rename, and rolled back' => function (Site $site) {
        $site->jar('app.jar', 'old');
        $site->jar('upload', 'new');
        yield $site->visit('app.jar');
        $site->rename('app.jar', 'backup');
        yield $site->visit('app.jar');
        $site->rename('upload', 'app.jar');
        yield $site->visit('app.jar');
        $site->rename('backup', 'app.jar');
        yield $site->visit('app.jar');
    },
    'a switched link' => function (Site $site) {
        $site->jar('1/app.jar', 'old');
        $site->jar('2/app.jar', 'new');
        $site->publish('1');
        yield $site->visit('current/app.jar');
        $site->publish('2');
        yield $site->visit('current/app.jar');
        yield $site->visit('current/*');
        $site->publish('1');
        yield $site->visit('current/app.jar');
    },
    'a release named by its real path' => function (Site $site) {
        $site->jar('1/app.jar', 'old');
        $site->jar('2/app.jar', 'new');
        yield $site->visit('1/app.jar');
        yield $site->visit('2/app.jar');
        yield $site->visit('1/app.jar');
    },
    'a new version number' => function (Site $site) {
        $site->jar('lib/app-1.0.jar', 'old');
        yield $site->visit('lib/*');
        $site->jar('lib/app-1.1.jar', 'new');
        yield $site->visit('lib/*');
        $site->remove('lib/app-1.0.jar');
        yield $site->visit('lib/*');
        yield $site->visit('lib/app-1.1.jar');
    },
    'a jar taken out of its folder' => function (Site $site) {
        $site->jar('lib/app.jar', 'old');
        yield $site->visit('lib/*');
        $site->rename('lib/app.jar', 'app.jar');
        yield $site->visit('lib/*');
        $site->rename('app.jar', 'lib/renamed.jar');
        yield $site->visit('lib/*');
    },
    'a new name' => function (Site $site) {
        $site->jar('lib/before.jar', 'old');
        $site->jar('after.jar', 'new');
        yield $site->visit('lib/*');
        $site->remove('lib/before.jar');
        yield $site->visit('after.jar');
    },
    'a patch put in front' => function (Site $site) {
        $site->jar('app.jar', 'old');
        yield $site->visit('app.jar');
        // A file's time is as coarse as the kernel's tick.
        usleep(20_000);
        $site->jar('patch.jar', 'new');
        yield $site->visit(['patch.jar', 'app.jar']);
    },
    'only a resource' => function (Site $site) {
        $site->jar('1/app.jar', 'same', ["$site->class.properties" => 'rate=1']);
        $site->jar('2/app.jar', 'same', ["$site->class.properties" => 'rate=2']);
        yield $site->visit('1/app.jar');
        yield $site->visit('2/app.jar');
    },
    "a jar on a manifest's Class-Path" => function (Site $site) {
        $site->jar('app.jar', null, manifest('Class-Path: lib/needed.jar'));
        $site->jar('lib/needed.jar', 'old');
        yield $site->visit('app.jar');
        $site->jar('upload', 'new');
        $site->rename('upload', 'lib/needed.jar');
        yield $site->visit('app.jar');
    },
    'a class folder' => function (Site $site) {
        $site->classes('1/classes', 'old');
        $site->classes('2/classes', 'new');
        $site->publish('1');
        yield $site->visit('current/classes');
        $site->publish('2');
        yield $site->visit('current/classes');
        $site->rename('1', 'trash');
        $site->rename('2', '1');
        yield $site->visit('1/classes');
    },
]);

$site = new Site($pool, 'hosted');
compile_library("$site->folder/1/libsite.so", answer_in_c('return 1;'));
write_file("$site->folder/2/libsite.so", file_get_contents("$site->folder/1/libsite.so"));
compile_library("$site->folder/3/libsite.so", answer_in_c('return 3;'));
$call = fn (string $release) => $site->run('', "answer_of('hosted', '$site->folder/$release/libsite.so')");
echo 'a library: ', implode(', ', array_map($call, ['1', '2', '3'])), "\n";
echo json_encode($pool->complaints()), "\n";
?>
--EXPECT--
overwritten, with its size and time kept: old, reload (changed), reload (changed)
replaced by a rename, and rolled back: old, reload (moved), reload (changed), old
a switched link: old, reload (hidden), reload (hidden), old
a release named by its real path: old, reload (hidden), old
a new version number: old, old, reload (dropped), reload (hidden)
a jar taken out of its folder: old, reload (dropped), old
a new name: old, reload (hidden)
a patch put in front: old, reload (hidden)
only a resource: same, reload (hidden)
a jar on a manifest's Class-Path: old, reload (changed)
a class folder: old, reload (hidden), reload (changed)
a library: 1, 1, reload (hidden)
[]
