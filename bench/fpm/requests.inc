<?php

/** Whole requests to an FPM pool, as a loop for the harness. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use JniBridge\Tests\Fpm\Pool;
use RuntimeException;

require_once __DIR__ . '/../../tests/fpm/pool.inc';

/**
 * Requests for a script that must print "done".
 *
 * @return Closure(int): void
 */
function requests(Pool $pool, string $code): Closure
{
    $script = write_file(temporary_folder() . '/script.php', "<?php $code echo 'done';");
    return static function (int $count) use ($pool, $script): void {
        for ($i = 0; $i < $count; $i++) {
            $body = $pool->send($script)->answer()['body'];
            if ($body !== 'done') {
                throw new RuntimeException("The request failed: $body");
            }
        }
    };
}
