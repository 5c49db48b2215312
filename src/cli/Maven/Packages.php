<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/**
 * A project's Composer packages: those that are installed, and the rest of composer.lock. So jnibridge.lock comes out
 * the same after `composer update --no-dev`, or before any install.
 */
final class Packages
{
    /**
     * @param array<string, JsonValue> $manifests by name
     * @param list<mixed> $devNames
     * @param bool $withDev whether those for development are known
     */
    private function __construct(
        public readonly array $manifests,
        private readonly array $devNames,
        public readonly bool $withDev,
    ) {
    }

    public static function read(string $lockFile, string $installedFile): self
    {
        [$manifests, $devNames, $withDev] = [[], [], true];
        if (file_exists($installedFile)) {
            $installed = JsonValue::read($installedFile);
            if ($installed->member('packages')->value === null) {
                throw $installed->member('packages')->fault('is missing; install the packages with Composer 2');
            }
            $manifests = self::byName($installed->member('packages'));
            $devNames = array_column($installed->member('dev-package-names')->items(), 'value');
            $withDev = $installed->member('dev')->value !== false;
        }
        if (!file_exists($lockFile)) {
            return new self($manifests, $devNames, $withDev);
        }
        $lock = JsonValue::read($lockFile);
        $forDevelopment = self::byName($lock->member('packages-dev'));
        $manifests += self::byName($lock->member('packages')) + $forDevelopment;
        return new self($manifests, [...$devNames, ...array_keys($forDevelopment)], true);
    }

    public function isForDevelopment(string $name): bool
    {
        return in_array($name, $this->devNames, true);
    }

    /** @return array<string, JsonValue> */
    private static function byName(JsonValue $packages): array
    {
        $manifests = [];
        foreach ($packages->items() as $package) {
            $manifests[$package->member('name')->text()] = $package;
        }
        return $manifests;
    }
}
