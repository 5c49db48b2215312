<?php

/** A PHP subclass, which can be declared only once Workload is on the class path. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Java\Workload;

final class Heir extends Workload
{
    public function getNumber(): int
    {
        return parent::getNumber();
    }

    public function step(int $value): int
    {
        return $value;
    }
}
