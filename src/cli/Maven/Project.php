<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** What a Composer project, and the packages that it has installed, ask of Maven. */
final class Project
{
    /**
     * @param list<Request> $requests the project's, then its packages' by name, with those for development last
     * @param bool $withDev false after `composer install --no-dev`, if there is no composer.lock to name the rest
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
        $name = getenv('COMPOSER') ?: 'composer.json';
        $file = str_starts_with($name, '/') ? $name : "$folder/$name";
        $root = JsonValue::read($file);
        if ($root->member('jnibridge')->value !== null) {
            throw $root->member('jnibridge')->fault('belongs within "extra"');
        }
        $settings = $root->member('extra')->member('jnibridge');
        $settings->allowOnly('maven', 'repositories');
        $repositories = Repositories::parse($settings->member('repositories'));
        $requests = self::requestsOf($root, null, false);

        $vendorFolder = self::vendorFolder($folder, $root);
        $lockFile = preg_replace('/\.json$/', '', $file) . '.lock';
        $packages = Packages::read($lockFile, "$vendorFolder/composer/installed.json");
        $requests = [...$requests, ...self::requestsOfPackages($packages)];
        return new self($folder, $vendorFolder, $requests, $repositories, $packages->withDev);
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
    private static function requestsOfPackages(Packages $packages): array
    {
        $requests = [];
        foreach ($packages->manifests as $name => $manifest) {
            try {
                $requests = [...$requests, ...self::requestsOf($manifest, $name, $packages->isForDevelopment($name))];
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
