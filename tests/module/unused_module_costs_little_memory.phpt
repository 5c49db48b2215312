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

// libzip links libcrypto, whose 1.4 MB of shared pages any PHP with OpenSSL has already. They count on neither side.
function memory_of(array $php): int
{
    $report = run_program([...$php, '-r', 'readfile("/proc/self/status"); readfile("/proc/self/smaps");'])['output'];
    preg_match_all('~/libcrypto\.so.*?^Rss:\s*(\d+) kB~ms', $report, $mappings);
    return resident_size($report) - 1024 * array_sum($mappings[1]);
}

$added = memory_of(php_command()) - memory_of([PHP_BINARY, '-n']);
echo $added < 3 << 20 ? 'under 3 MB' : "$added bytes", "\n";
?>
--EXPECT--
under 3 MB
