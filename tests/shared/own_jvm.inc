<?php

/** Comes before each test that is run with a shared JVM. A temporary folder of its own gives it a JVM of its own. */

declare(strict_types=1);

(static function (): void {
    $folder = (getenv('TMPDIR') ?: '/tmp') . '/' . bin2hex(random_bytes(4));
    mkdir($folder);
    putenv("TMPDIR=$folder");
})();
