<?php

/**
 * Hands a target to libFuzzer, which scripts/fuzz has preloaded.
 * Usage: run.php TARGET [libFuzzer's options] CORPUS_FOLDER|FILE
 */

declare(strict_types=1);

require __DIR__ . '/Target.php';
require __DIR__ . '/Workshop.php';

$target = require __DIR__ . "/targets/$argv[1].php";
$words = ['fuzz', ...array_slice($argv, 2)];

$corpus = end($words);
if (is_dir($corpus)) {
    foreach (($target->seeds)() as $seed) {
        file_put_contents("$corpus/" . sha1($seed), $seed);
    }
}

$c = FFI::cdef('
    int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*test)(const uint8_t *bytes, size_t length));
    char *strdup(const char *text);
    void abort(void);
');

$count = $c->new('int');
$count->cdata = count($words);
$arguments = $c->new('char *[' . (count($words) + 1) . ']');
foreach ($words as $index => $word) {
    $arguments[$index] = $c->strdup($word);
}
$first = FFI::addr($arguments[0]);

$test = static function (FFI\CData $bytes, int $length) use ($target, $c): int {
    try {
        $target->accepts(FFI::string($bytes, $length));
    } catch (Throwable $finding) {
        fwrite(STDERR, "$finding\n");
        $c->abort();
    }
    return 0;
};
exit($c->LLVMFuzzerRunDriver(FFI::addr($count), FFI::addr($first), $test));
