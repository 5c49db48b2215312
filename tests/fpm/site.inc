<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

require_once __DIR__ . '/pool.inc';
require_once __DIR__ . '/../library/shipping.inc';

/** A folder that a test deploys to, served by one FPM worker. Each site has classes of its own, so many can share it. */
final class Site
{
    private static int $count = 0;

    public readonly string $folder;
    public readonly string $class;

    public function __construct(private Pool $pool, private string $runtime)
    {
        $this->folder = temporary_folder();
        $this->class = sprintf('S%02d', self::$count++);
    }

    public static function pool(array $settings = [], array $extensions = []): Pool
    {
        $settings += ['auto_prepend_file' => __DIR__ . '/../library/shipping.inc'];
        return new Pool($settings, [], $extensions);
    }

    /** Plays each story on a new site, and prints its answers: once if the runtimes agree, and else for each. */
    public static function compare(Pool $pool, array $stories): void
    {
        foreach ($stories as $title => $story) {
            $play = static fn (string $runtime) => implode(', ', [...$story(new self($pool, $runtime))]);
            echo "$title: ", implode(' BUT ', array_unique(array_map($play, RUNTIMES))), "\n";
        }
    }

    /** Writes a jar in place, with the site's class in a version, if one is given. */
    public function jar(string $path, ?string $version, array $more = []): string
    {
        $classes = $version === null ? [] : class_files([$this->class => $version]);
        return write_jar("$this->folder/$path", $more + $classes);
    }

    public function classes(string $path, string $version): void
    {
        foreach (class_files([$this->class => $version]) as $name => $bytes) {
            write_file("$this->folder/$path/$name", $bytes);
        }
    }

    public function rename(string $from, string $to): void
    {
        rename("$this->folder/$from", "$this->folder/$to");
    }

    public function remove(string $path): void
    {
        remove_tree("$this->folder/$path");
    }

    /** Points the link `current` at a release. */
    public function publish(string $release): void
    {
        symlink($release, "$this->folder/next");
        $this->rename('next', 'current');
    }

    /** A request that gives each class path in turn, and answers with the class's version. */
    public function visit(string|array ...$classpaths): string
    {
        $code = '';
        foreach ($classpaths as $classpath) {
            $entries = array_map(fn (string $entry) => "$this->folder/$entry", (array) $classpath);
            $code .= "use_class_path('$this->runtime', " . var_export($entries, true) . ');';
        }
        return $this->run($code);
    }

    /** A request that runs code, and answers with the class's version or with $result. It shortens advice to reload. */
    public function run(string $code, ?string $result = null): string
    {
        $result ??= "version_of('$this->runtime', '$this->class')";
        $script = "\$runtime = '$this->runtime';
            try { $code echo $result; } catch (JniBridge\\LinkError \$error) { echo \$error->getMessage(); }";
        $body = $this->pool->run($script);
        $advice = '/^\S+ (?:has been|has|is) (changed|moved|dropped|hidden) .*; reload FPM, .*/';
        return preg_replace($advice, 'reload ($1)', $body);
    }
}
