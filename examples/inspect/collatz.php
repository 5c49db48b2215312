<?php

declare(strict_types=1);

/** How many steps the Collatz sequence takes from $n to 1. */
function steps(int $n): int
{
    for ($count = 0; $n > 1; $count++) {
        if ($n % 2 === 0) {
            $n >>= 1;
        } else {
            $n = 3 * $n + 1;
        }
    }
    return $count;
}
