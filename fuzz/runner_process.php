<?php

/**
 * The other end of a Runner. It reads inputs, and answers each on descriptor 3 with a line, and then the coverage.
 * Usage: runner_process.php FOLDER
 */

declare(strict_types=1);

use JniBridge\FormatException;
use JniBridge\Fuzz\Coverage;
use JniBridge\JavaException;
use JniBridge\JniError;

require __DIR__ . '/Coverage.php';

const CLASS_MAGIC = "\xCA\xFE\xBA\xBE";
const ACC_STATIC = 8;
const ITIMER_PROF = 2;
const MICROSECONDS_PER_INPUT = 400000;

/** Whether a piece of work returned, rather than being refused. */
$returns = static function (Closure $work): bool {
    try {
        $work();
        return true;
    } catch (JavaException | JniError | FormatException | ArgumentCountError | TypeError | ValueError) {
        return false;
    }
};

$folder = $argv[1];
$answers = fopen('php://fd/3', 'w') ?: exit(1);
$coverage = new Coverage();
$c = $coverage->size > 0 ? FFI::cdef('int setitimer(int which, const char *timer, void *old);') : null;

register_shutdown_function(static function () use ($answers): void {
    if (connection_status() & CONNECTION_TIMEOUT) {
        fwrite($answers, "timed out\n");
    }
});
jnibridge_load_library(__DIR__ . '/../tests/.build/libempty.so', [$folder]);

while (strlen($header = (string) stream_get_contents(STDIN, 4)) === 4) {
    $length = (int) hexdec(bin2hex($header));
    $input = $length > 0 ? (string) stream_get_contents(STDIN, $length) : '';
    [$calls, $paths, $allReturned] = [[], [], true];

    foreach (array_slice(explode(CLASS_MAGIC, $input, 33), 1) as $rest) {
        $allReturned = $returns(static function () use ($rest, $folder, &$calls, &$paths): void {
            $file = jnibridge_class_file(CLASS_MAGIC . $rest, false);
            if (preg_match('/^p\d{7}[\w$]{1,99}$/D', $file['name'])) {
                file_put_contents($paths[$file['name']] = "$folder/$file[name].class", CLASS_MAGIC . $rest);
                foreach ($file['methods'] as $method) {
                    if ($method['flags'] & ACC_STATIC && preg_match('/^\w+\(\)/', "$method[name]$method[descriptor]")) {
                        $calls[] = [$file['name'], $method['name']];
                    }
                }
            }
        }) && $allReturned;
    }
    set_time_limit(2);
    // PHP's own limit is in whole seconds, which the many endless loops would spend.
    $c?->setitimer(ITIMER_PROF, pack('q4', 0, 0, 0, MICROSECONDS_PER_INPUT), null);
    foreach ($calls as [$class, $method]) {
        $allReturned = $returns(static fn () => jnibridge_class($class)->$method()) && $allReturned;
    }
    set_time_limit(0);
    array_map(unlink(...), $paths);
    fwrite($answers, ($calls && $allReturned ? "returned\n" : "threw\n") . $coverage->take());
}
