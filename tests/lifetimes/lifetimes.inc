<?php

declare(strict_types=1);

require_once __DIR__ . '/../bridge/bridge.inc';

/** How many the default collector has made. */
function full_collections(): int
{
    $collectors = jnibridge_to_php(java('java.lang.management.ManagementFactory')->getGarbageCollectorMXBeans());
    $full = array_filter($collectors, fn ($collector) => $collector->getName() === 'MarkSweepCompact');
    return current($full)->getCollectionCount();
}
