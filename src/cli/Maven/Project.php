<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** What a Composer project, and the packages that it has installed, ask of Maven. */
final class Project
{
    /**
     * @param list<Request> $requests the project's, then its packages' by name, with those for development last
     * @param bool $withDev false after `composer install --no-dev`
     */
    private function __construct(
        public readonly string $folder,
        public readonly string $vendorFolder,
        public readonly array $requests,
        public readonly Repositories $repositories,
        public readonly bool $withDev,
    ) {
    }

    public static function read(string $folder): self
    {
        $root = JsonValue::read("$folder/composer.json");
        $settings = $root->member('extra')->member('jnibridge');
        $settings->allowOnly('maven', 'repositories');
        $repositories = Repositories::parse($settings->member('repositories'));
        $requests = self::requestsOf($root, null, false);

        $vendorFolder = self::vendorFolder($folder, $root);
        $withDev = true;
        if (file_exists("$vendorFolder/composer/installed.json")) {
            $installed = JsonValue::read("$vendorFolder/composer/installed.json");
            $requests = [...$requests, ...self::requestsOfPackages($installed)];
            $withDev = $installed->member('dev')->value !== false;
        }

        return new self($folder, $vendorFolder, $requests, $repositories, $withDev);
    }

    private static function vendorFolder(string $folder, JsonValue $root): string
    {
        $setting = $root->member('config')->member('vendor-dir');
        $path = getenv('COMPOSER_VENDOR_DIR') ?: ($setting->value === null ? 'vendor' : $setting->text());
        if (preg_match('~^[\~$%]|\{\$~', $path) === 1) {
            throw $setting->fault('has a variable; give the folder itself in COMPOSER_VENDOR_DIR');
        }

        return rtrim(str_starts_with($path, '/') ? $path : "$folder/$path", '/');
    }

    /** @return list<Request> */
    private static function requestsOfPackages(JsonValue $installed): array
    {
        if ($installed->member('packages')->value === null) {
            throw $installed->member('packages')->fault('is missing; install the packages with Composer 2');
        }
        $devNames = array_column($installed->member('dev-package-names')->items(), 'value');
        $requests = [];
        foreach ($installed->member('packages')->items() as $package) {
            $name = $package->member('name')->text();
            try {
                $requests = [...$requests, ...self::requestsOf($package, $name, in_array($name, $devNames, true))];
            } catch (\UnexpectedValueException $error) {
                throw new \UnexpectedValueException("the package $name, in {$error->getMessage()}");
            }
        }
        usort($requests, static fn (Request $a, Request $b): int => [$a->dev, $a->package] <=> [$b->dev, $b->package]);

        return $requests;
    }

    /** @return list<Request> */
    private static function requestsOf(JsonValue $manifest, ?string $package, bool $dev): array
    {
        $requests = [];
        foreach ($manifest->member('extra')->member('jnibridge')->member('maven')->items() as $entry) {
            if (is_array($entry->value)) {
                $entry->allowOnly('artifact', 'exclude');
            }
            $requests[] = Request::parse($entry, $package, $dev);
        }

        return $requests;
    }
}
