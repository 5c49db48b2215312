<?php

/** Reading class files and jars: the command beside javap, and the functions beside floors. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use JniBridge\ClassPath;

require __DIR__ . '/../harness.php';

const JAR = '/usr/share/java/guava.jar';
const ONE_CLASS = 'com.google.common.base.Joiner';

/**
 * @param list<mixed> $items
 * @return Closure(int): void
 */
function over(array $items, Closure $work): Closure
{
    return static function (int $count) use ($items, $work): void {
        for ($i = 0; $i < $count; $i++) {
            foreach ($items as $item) {
                $work($item);
            }
        }
    };
}

only_without_jit();
ini_set('memory_limit', '-1');

$guava = new ClassPath([JAR]);
$names = $guava->names();
$classes = array_map(static fn (string $name): string => (string) $guava->read($name), $names);

foreach (['one class' => [(string) $guava->read(ONE_CLASS)], 'all of Guava' => $classes] as $what => $files) {
    foreach (['' => true, ', no code' => false] as $how => $withCode) {
        $read = static fn (string $bytes): array => jnibridge_class_file($bytes, $withCode);
        $serialized = array_map(static fn (string $bytes): string => serialize($read($bytes)), $files);
        $floor = over($serialized, unserialize(...));
        compare("jnibridge_class_file, $what$how", over($files, $read), 'unserialize', $floor, 1);
    }
}

$inflate = over(array_map(gzdeflate(...), $classes), gzinflate(...));
compare('ClassPath::read, all of Guava', over($names, $guava->read(...)), 'gzinflate', $inflate, 1);
measure('new ClassPath and names(), Guava', over([JAR], static fn (string $jar) => (new ClassPath([$jar]))->names()));

$command = php_command(__DIR__ . '/../../bin/jnibridge', 'class');
$javap = ['javap', '-c', '-p', '-cp', JAR];
compare_commands('class, one class', [...$command, '--classpath', JAR, ONE_CLASS], 'javap', [...$javap, ONE_CLASS], 2);
compare_commands('class, all of Guava', [...$command, JAR], 'javap', [...$javap, ...$names], 2);
