<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use LogicException;
use Random\Engine\Mt19937;
use Random\Randomizer;

/**
 * Runs uses.inc for both runtimes, in an order that a seed picks. So one address holds different classes from one
 * request to the next, and different selectors in each worker, under machine code that all of them share.
 */
final class Classes
{
    private const ROOTS = ['Java', 'Jni'];
    private const FIXTURES = __DIR__ . '/../.build';

    /** The JIT compiles a loop at its 64th turn by default, and a function at its 127th call. */
    private const TURNS = 130;

    /** Writes each runtime's copy of uses.inc and heirs.inc into a folder, and returns that. */
    public static function install(string $folder): string
    {
        foreach (self::ROOTS as $root) {
            foreach (['uses', 'heirs'] as $name) {
                $code = preg_replace('/\bJava(?=[\\\\;])/', $root, file_get_contents(__DIR__ . "/$name.inc"));
                file_put_contents("$folder/$root.$name.php", $code);
            }
        }
        return $folder;
    }

    public static function loadFunctions(string $folder): void
    {
        foreach (self::ROOTS as $root) {
            if (!function_exists(__NAMESPACE__ . "\\$root\\by_new")) {
                require "$folder/$root.uses.php";
            }
        }
    }

    /** Runs $count of the functions, and throws at the first wrong answer. Returns how many there are in all. */
    public static function exercise(string $folder, int $seed, int $count): int
    {
        jnibridge_load_library('lz4-java', ['/usr/share/java/lz4-java.jar', self::FIXTURES . '/fpm']);
        jnibridge_jvm_start([self::FIXTURES . '/fpm']);
        self::loadFunctions($folder);
        spl_autoload_register(static function (string $class) use ($folder): void {
            if (preg_match('/^JniBridge\\\\Tests\\\\Fpm\\\\(\w+)\\\\/', $class, $match)) {
                require "$folder/$match[1].heirs.php";
            }
        });

        $uses = [...preg_grep('/\\\\by_\w+$/', get_defined_functions()['user']), self::class . '::byBothRuntimes'];
        $shuffled = (new Randomizer(new Mt19937($seed)))->shuffleArray($uses);
        foreach (array_slice($shuffled, 0, $count) as $use) {
            for ($turn = 0; $turn < self::TURNS; $turn++) {
                if (!$use($seed + $turn)) {
                    throw new LogicException("$use is wrong in turn $turn, with the seed $seed");
                }
            }
        }
        return count($uses);
    }

    /** Each call site meets both runtimes, and a native method. */
    public static function byBothRuntimes(int $side): bool
    {
        $class = self::ROOTS[$side % 2] . '\shapes\Square';
        $square = new $class($side);
        return $square->perimeter() === $class::around($side)
            && $square instanceof \Jni\shapes\Shape === (bool) ($side % 2)
            && \Jni\net\jpountz\xxhash\XXHashJNI::XXH32('hello', 0, 5, 0) === -83855367;
    }
}
