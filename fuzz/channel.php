<?php

/** Damages messages between PHP and a shared JVM. Usage: channel.php SECONDS [SEED [LAST_SEED]] */

declare(strict_types=1);

use JniBridge\Tests\Shared\Fuzzer;

require __DIR__ . '/../tests/shared/damage/fuzzer.inc';

const MOST_FINDINGS = 10;
const USUAL_LOG_LINES = '/has sent a damaged message|Resource Exhausted/';

$first = (int) ($argv[2] ?? random_int(1, 1 << 40));
$last = (int) ($argv[3] ?? $argv[2] ?? PHP_INT_MAX);
$fuzzer = new Fuzzer();
$deadline = time() + (int) $argv[1];
$outcomes = ['noticed' => 0, 'harmless' => 0, 'another result' => 0, 'findings' => 0];
$kinds = [];

for ($seed = $first; $seed <= $last && time() < $deadline && $outcomes['findings'] < MOST_FINDINGS; $seed++) {
    [$scene, $message] = $choice = $fuzzer->choose($seed);
    try {
        $output = $fuzzer->damage(...$choice);
    } catch (RuntimeException $finding) {
        $outcomes['findings']++;
        $log = preg_grep(USUAL_LOG_LINES, explode("\n", $fuzzer->log()), PREG_GREP_INVERT);
        echo "seed $seed (", implode(' ', array_slice($choice, 0, -1)), '): ', $finding->getMessage(), "\n";
        echo implode('', array_slice($fuzzer->complaints(), 0, 30)), implode("\n", array_slice($log, -40)), "\n";
        $fuzzer->stop();
        $fuzzer = new Fuzzer();
        continue;
    }
    if ($output !== null) {
        $kinds[$message] = true;
        $unnoticed = $fuzzer->isIntact($scene, $output) ? 'harmless' : 'another result';
        $outcomes[Fuzzer::isNoticed($output) ? 'noticed' : $unnoticed]++;
    }
    if ($first === $last) {
        echo implode(' ', $choice), ": $output\n";
    }
}

echo "channel: seeds $first to ", $seed - 1, ', ', array_sum($outcomes), ' messages of ', count($kinds), ' kinds; ',
    json_encode($outcomes), "\n";
exit($outcomes['findings'] > 0 ? 1 : 0);
