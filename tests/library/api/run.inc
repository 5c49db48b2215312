<?php

/**
 * Runs one job in one runtime.
 * Usage: php -d extension=modules/jnibridge.so tests/library/api/run.inc hosted|jvm JOB [JAR]...
 * JOB is the name of a job in this folder, or the path of one elsewhere. The jars replace its class path.
 */

declare(strict_types=1);

require __DIR__ . '/job.inc';

[, $runtime, $name] = $argv + ['', '', ''];
$file = str_contains($name, '/') ? $name : __DIR__ . "/$name.inc";
if (!in_array($runtime, ['hosted', 'jvm'], true) || !is_file($file) || in_array($name, ['job', 'run'], true)) {
    fwrite(STDERR, "Usage: run.inc hosted|jvm JOB [JAR]...\n");
    exit(2);
}

$job = require $file;
$classpath = array_slice($argv, 3);
$runtime === 'hosted' ? $job->runHosted($classpath) : $job->runOnJvm($classpath);
