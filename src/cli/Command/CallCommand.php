<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Hosted\Library;
use JniBridge\Cli\Hosted\Literal;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\JavaClass;
use JniBridge\JavaException;

final class CallCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'Call a native method of a JNI library, with no JVM',
            operands: ['LIBRARY', 'CLASS', 'METHOD', '[ARGUMENT...]'],
            options: [
                ...Library::options(),
                new Option('first', 'Call this static method first, as a static initialiser would', 'METHOD'),
                new Option('raw', 'Print a String or byte[] result as it is, with no escapes and no line end'),
            ],
            details: "METHOD is a name or, to pick an overload, a name and descriptor: 'add(II)I'.\n"
                . "An instance method is called on a new object whose fields are zero.\n\n"
                . "An ARGUMENT for a String, byte[] or char is taken as it is. Any other is a number, true, false,\n"
                . "null or a JSON list, or else text. @FILE is a file's bytes, - is standard input's, and @@ is @.",
            examples: [
                'call --classpath zstd-jni.jar zstd-jni com.github.luben.zstd.Zstd compressBound 1000',
                'call --classpath lz4-java.jar lz4-java net.jpountz.xxhash.XXHashJNI XXH32 hello 0 5 0',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        Library::load($arguments);
        $class = jnibridge_class($arguments->operands[1]);
        try {
            foreach ($arguments->values('first') as $method) {
                jnibridge_call($class, $method);
            }
            $result = self::plain(self::call($class, $arguments->operands[2], array_slice($arguments->operands, 3)));
        } catch (JavaException $exception) {
            throw new \RuntimeException(rtrim("$exception->javaClass: {$exception->getMessage()}", ': '));
        }

        if ($arguments->has('json')) {
            $console->json($result);
        } elseif (is_string($result)) {
            $console->write($arguments->has('raw') ? $result : Text::printable($result) . "\n");
        } elseif ($result !== null) {
            $console->line(Text::printable(is_array($result) ? $console->asJson($result) : var_export($result, true)));
        }

        return self::SUCCESS;
    }

    /** @param list<string> $words */
    private static function call(JavaClass $class, string $method, array $words): mixed
    {
        $candidates = array_filter(
            jnibridge_natives($class),
            static fn (array $it): bool => $method === $it['name'] || $method === $it['name'] . $it['descriptor'],
        );
        $descriptors = array_filter(array_column($candidates, 'descriptor'));
        if ($candidates !== [] && $descriptors === []) {
            throw new \RuntimeException(
                "nothing declares the types of $method; give --classpath, --declare, or a descriptor: '$method(II)I'",
            );
        }
        $needsObject = array_unique(array_column($candidates, 'static')) === [false];
        $arguments = Literal::arguments($words, $descriptors);

        return jnibridge_call($needsObject ? jnibridge_alloc($class) : $class, $method, ...$arguments);
    }

    /** Scalars and arrays; any other object as its toString() gives it. */
    private static function plain(mixed $value): mixed
    {
        $value = jnibridge_to_php($value);
        if (is_array($value)) {
            return array_map(self::plain(...), $value);
        }

        return $value instanceof \Stringable ? (string) $value : $value;
    }
}
