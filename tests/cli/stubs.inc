<?php

/** Makes class files that no compiler would, and reads the stubs that are written for them. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

/**
 * A public class.
 *
 * @param list<array{string, string, string}> $methods public static native: name, descriptor and generic signature
 * @param list<string> $constants the names of its public static final ints
 */
function class_file(string $name, string $superclass, array $methods = [], array $constants = []): string
{
    $pool = [];
    $text = function (string $text) use (&$pool): int {
        return array_push($pool, pack('Cn', 1, strlen($text)) . $text);
    };
    $class = function (string $name) use (&$pool, $text): int {
        $entry = pack('Cn', 7, $text($name));
        return array_push($pool, $entry);
    };
    $body = pack('n*', 0x21, $class($name), $class($superclass), 0, count($constants));
    foreach ($constants as $constant) {
        $body .= pack('n*', 0x19, $text($constant), $text('I'), 0);
    }
    $body .= pack('n', count($methods));
    foreach ($methods as [$method, $descriptor, $signature]) {
        $body .= pack('n5Nn', 0x109, $text($method), $text($descriptor), 1, $text('Signature'), 2, $text($signature));
    }
    return "\xCA\xFE\xBA\xBE" . pack('n*', 0, 52, count($pool) + 1) . implode($pool) . $body . "\0\0";
}

/** Has a PHP without the extension load every class of a folder of stubs. Returns a line for each, with its parent. */
function load_stubs(string $folder): string
{
    $script = <<<'PHP'
        namespace JniBridge {
            class JavaException extends \Exception
            {
            }
        }
        namespace {
            require 'api/java_objects.php';
            spl_autoload_register(fn (string $class) => require 'classes/' . strtr($class, '\\', '.') . '.php');
            foreach (glob('classes/*') as $file) {
                $class = strtr(basename($file, '.php'), '.', '\\');
                echo $class, ' extends ', get_parent_class($class), "\n";
            }
        }
        PHP;
    $result = run_program([PHP_BINARY, '-n', '-r', $script], '', $folder);
    return $result['output'] . $result['errors'];
}
