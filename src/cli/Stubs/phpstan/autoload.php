<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

// The project's own autoloader knows nothing of this folder.
spl_autoload_register(static function (string $class): void {
    $prefix = __NAMESPACE__ . '\\';
    $file = __DIR__ . '/' . substr($class, strlen($prefix)) . '.php';
    if (str_starts_with($class, $prefix) && is_file($file)) {
        require $file;
    }
});
