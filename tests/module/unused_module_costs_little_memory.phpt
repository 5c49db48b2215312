--TEST--
Loading the module adds under 3 MB to a script that does not use it
--SKIPIF--
<?php
if (PHP_OS_FAMILY !== 'Linux') die('skip only on Linux');
if (getenv('SKIP_ASAN')) die('skip not under the sanitizers');
?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

function resident_kilobytes(array $php): int
{
    $status = run_program([...$php, '-r', 'readfile("/proc/self/status");'])['output'];
    preg_match('/^VmRSS:\s*(\d+)/m', $status, $match);
    return (int) $match[1];
}

$added = resident_kilobytes(php_command()) - resident_kilobytes([PHP_BINARY, '-n']);
echo $added < 3 * 1024 ? 'under 3 MB' : "$added kB", "\n";
?>
--EXPECT--
under 3 MB
