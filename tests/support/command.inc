<?php

// Runs bin/jnibridge in a new process with the PHP and the module under test.

require_once __DIR__ . '/helpers.inc';

const JNIBRIDGE_COMMAND = __DIR__ . '/../../bin/jnibridge';

/** Runs bin/jnibridge. Returns `status`, `output` and `errors`. */
function run_command(array $arguments, string $input = '', ?string $folder = null, array $settings = []): array
{
    return run_program([...php_command($settings), JNIBRIDGE_COMMAND, ...$arguments], $input, $folder);
}

/** Runs bin/jnibridge and prints its output, then each line of standard error after "! ", then "exit N". */
function show_command(array $arguments, string $input = '', ?string $folder = null, array $settings = []): void
{
    $result = run_command($arguments, $input, $folder, $settings);
    echo $result['output'], preg_replace('/^(?=.)/m', '! ', $result['errors']), "exit {$result['status']}\n";
}
