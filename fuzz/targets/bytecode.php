<?php

declare(strict_types=1);

use JniBridge\Fuzz\Runner;
use JniBridge\Fuzz\Target;
use JniBridge\Fuzz\Workshop;

require_once __DIR__ . '/../Coverage.php';
require_once __DIR__ . '/../Runner.php';
require_once __DIR__ . '/../../tests/bytecode/specimens.inc';

$runner = new Runner();

/** An input is class files, one after the other. Each of their static methods that takes nothing is called. */
return new Target(
    function (): array {
        $seeds = [];
        foreach ((new Workshop())->compileSource('Programs.java', '--release', '17', '-g:none') as $bytes) {
            $outer = explode('$', jnibridge_class_file($bytes, false)['name'])[0];
            $seeds[$outer] = ($seeds[$outer] ?? '') . $bytes;
        }
        $class = Runner::PREFIX . 'Rare';
        foreach (array_chunk(rare_code($class) + call_site_code($class), 5, true) as $code) {
            $seeds[] = specimen($class, $code)->bytes();
        }
        return array_values($seeds);
    },
    fn (string $input) => $runner->run($input) ?: throw new UnexpectedValueException('A method did not return'),
    [UnexpectedValueException::class],
);
