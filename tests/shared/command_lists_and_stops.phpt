--TEST--
jvm list names each JVM and its log, and jvm stop ends one or all
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

function command(string ...$arguments): string
{
    $result = run_program([...peer_command(), PROJECT_ROOT . '/bin/jnibridge', 'jvm', ...$arguments]);
    return $result['output'] . $result['errors'] . ($result['status'] === 0 ? '' : "status {$result['status']}\n");
}

echo command('list'), command('stop'), command('list', '--json');
common();
java('java.lang.System')->err->println('a warning');
echo command('list');
[$listed] = json_decode(command('list', '--json'), true);
show([$listed['pid'] === jvm_pid(), str_ends_with(file_get_contents($listed['log']), "a warning\n")]);

$other = (int) request('jnibridge_jvm_start(); echo jnibridge_jvm_info()["pid"];');
echo command('stop', "$other");
show([eventually(fn () => !is_running($other)), count(jnibridge_jvm_list())]);
$file = write_file(temporary_folder() . '/goes', '');
jnibridge_auto_close($held = java('java.io.File')->new($file), $held, 'delete');
echo command('stop', (string) getmypid()), command('stop', 'all'), command('start'), command('stop');
show([jvm_files(), file_exists($file)]);
?>
--EXPECTF--
This user has no shared JVM in %s.
This user has no shared JVM in %s.
[]
JVM %d is running
  log         %s.log
  started     %d-%d-%d %d:%d:%d UTC
  clients     1, of which 1 in a request
  home        %s
  class path  %s/tests/.build/shared
[true,true]
Stopped %d.
[true,1]
jnibridge jvm: process %d is no shared JVM of this user
status 1
jnibridge jvm: PID is a process id, not 'all'
%s
status 2
jnibridge jvm: ACTION is list or stop, not 'start'
%s
status 2
Stopped %d.
[[],false]
