<?php

/** What the module costs a script that does not use it. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/../harness.php';

const LIMIT_NANOSECONDS = 2e6;

only_without_jit();

$plain = [PHP_BINARY, '-n', '-r', ''];
$loading = php_command('-n', '-r', '');
[$with, $without] = best_times(command_loop($loading), command_loop($plain));
report('Start and end PHP with the module', $with, 'PHP without it', $without);
$added = $with > $without ? duration($with - $without) : 'too little to measure';
$verdict = $with - $without < LIMIT_NANOSECONDS ? 'met' : 'MISSED';
print_row('What the module adds to that', $added, 'limit', duration(LIMIT_NANOSECONDS), '', $verdict);
