<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\ClassPath;
use JniBridge\Cli\Text;
use JniBridge\FormatException;

/** Finds classes in the JDK and on a class path. */
final class ClassSource
{
    /** @var array<string, ?ClassModel> */
    private array $classes = [];

    public function __construct(
        private readonly ClassPath $classpath,
        private readonly ?Jdk $jdk,
        private readonly bool $showsAll,
    ) {
    }

    public static function packageOf(string $class): string
    {
        return substr($class, 0, (int) strrpos($class, '.'));
    }

    /** @param string $name as Class.getName() gives it */
    public function find(string $name): ?ClassModel
    {
        if (!array_key_exists($name, $this->classes)) {
            $this->classes[$name] = PhpNames::isClassName($name) ? $this->read($name) : null;
        }

        return $this->classes[$name];
    }

    /**
     * @param string $pattern a class in any of the spellings that the bridge accepts, or `package.*`
     * @return list<ClassModel>
     */
    public function matching(string $pattern): array
    {
        $pattern = strtr($pattern, '/', '.');
        for ($name = $pattern; ($class = $this->find($name)) === null && str_contains($name, '.');) {
            $name[(int) strrpos($name, '.')] = '$';
        }
        if ($class !== null) {
            return [$class];
        }

        $package = self::packageOf($pattern);
        $known = [...$this->classpath->names(), ...$this->jdk?->namesNear($package) ?? []];
        $inPackage = array_filter($known, static fn (string $name): bool => self::packageOf($name) === $package);
        if ($pattern !== "$package.*" || $inPackage === []) {
            throw new \RuntimeException("no file, class or package $pattern" . Text::suggestion($pattern, $known));
        }

        return $this->reachable($inPackage);
    }

    /** @return list<ClassModel> those that Java code uses with no import, if there is a JDK */
    public function implicit(): array
    {
        return $this->jdk === null ? [] : $this->matching('java.lang.*');
    }

    /**
     * @param array<string> $names
     * @return list<ClassModel>
     */
    public function reachable(array $names): array
    {
        $classes = array_filter(array_map($this->find(...), $names));

        return array_values(array_filter($classes, static fn (ClassModel $class): bool => $class->isReachable));
    }

    /**
     * The classes, and every class that their declarations lead to.
     *
     * @param list<ClassModel> $classes
     * @return array<string, ClassModel> sorted by name
     */
    public function withReferences(array $classes): array
    {
        $found = array_column($classes, null, 'name');
        while (($class = array_pop($classes)) !== null) {
            foreach ($class->references() as $name) {
                if (!isset($found[$name]) && ($referenced = $this->find($name)) !== null) {
                    $classes[] = $found[$name] = $referenced;
                }
            }
        }
        ksort($found, SORT_STRING);

        return $found;
    }

    private function read(string $name): ?ClassModel
    {
        $jdkBytes = $this->jdk?->read($name);
        $bytes = $jdkBytes ?? $this->classpath->read($name);
        if ($bytes === null) {
            return null;
        }
        try {
            $class = new ClassModel($bytes, showsAll: $jdkBytes === null ? ($this->showsAll ?: null) : false);
        } catch (FormatException $damage) {
            throw new FormatException("$name: {$damage->getMessage()}");
        }

        // A class in the wrong folder of its jar is one that no class loader would find.
        return $class->name === $name ? $class : null;
    }
}
