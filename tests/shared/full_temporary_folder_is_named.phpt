--TEST--
A temporary folder with no room for a file is an error that names it, and one with no room for the log is none
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php if (shell_exec('LD_PRELOAD= unshare -rm echo yes 2>&1') !== "yes\n") die('skip only on a system that lets a test mount a folder'); ?>
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$code = <<<'PHP'
    $folder = sys_get_temp_dir();
    for ($count = 0; @touch("$folder/$count"); $count++) {
    }
    do {
        $thrown = thrown(common(...));
        $causes[preg_replace('/^Cannot .*(No space left on device).*/', '$1', $thrown?->getMessage() ?? 'started')] = 1;
    } while ($thrown && unlink("$folder/" . --$count));
    show(array_keys($causes));
    $stopped = jvm_pid();
    jnibridge_jvm_stop();
    eventually(fn () => !is_running($stopped));

    @file_put_contents("$folder/0", str_repeat('x', 1 << 20));
    java('java.lang.System')->err->println(str_repeat('x', 100_000));
    show(common()->COUNTER->incrementAndGet());
    show([jnibridge_jvm_stop(), jvm_files()]);
    PHP;
$folder = temporary_folder();
$mount = 'mount -t tmpfs -o size=64k,nr_inodes=16 none "$0" && LD_PRELOAD=$PRELOAD exec "$@"';
$php = [...peer_command(['sys_temp_dir' => $folder]), '-r', 'require "' . __DIR__ . "/shared.inc\"; $code"];
$result = run_program(['unshare', '-rm', 'sh', '-c', $mount, $folder, ...$php], '', null, ['PRELOAD' => getenv('LD_PRELOAD')]);
echo $result['output'], $result['errors'];
?>
--EXPECT--
["No space left on device","started"]
1
[1,[]]
