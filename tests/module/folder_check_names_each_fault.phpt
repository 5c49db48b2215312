--TEST--
scripts/check-folders finds cycles, includes against the order of the parts, and crowded folders
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

/** @param array<string, string> $files below src/ */
function check(string $title, array $files, string ...$chosen): void
{
    $root = temporary_folder();
    foreach ($files as $name => $text) {
        write_file("$root/src/$name", $text);
    }
    $result = run_program([PHP_BINARY, '-n', PROJECT_ROOT . '/scripts/check-folders', ...$chosen], '', $root);
    echo "-- $title: $result[status]\n$result[output]";
}

function empty_files(string $format, int $count): array
{
    return array_fill_keys(array_map(fn ($number) => sprintf($format, $number), range(1, $count)), '');
}

check('one way', [
    'host/host.c' => "#include \"host/heap/heap.h\"\n#include \"main/php.h\"\n#include <stdio.h>",
    'host/heap/heap.h' => "#include \"host/heap/block.h\"\n#include \"java/types.h\"\n/* #include \"host/host.h\" */",
    'java/types.h' => '',
    'cli/Application.php' => '',
]);

$cycles = [
    'host/host.h' => '#include "host/heap/heap.h"',
    'host/heap/heap.c' => "\n# include \"../host.h\"",
    'java/a/a.y' => '#include "generated/java/b/b.h"',
    'java/b/b.re' => '/*!include:re2c "../c/c.inc" */',
    'java/c/c.inc' => '#include "java/a/a.h"',
    'java/d/d.c' => '#include "java/a/a.h"',
];
check('cycles', $cycles);
check('a chosen folder', $cycles, 'src/host/');
check('a chosen file', $cycles, 'src/host/heap/heap.c');
check('a folder outside the cycles', $cycles, 'src/java/d');

check('order', [
    'host/host.c' => str_repeat("#include \"jvm/start/start.h\"\n", 7),
    'jvm/start/start.h' => '',
    'php/scanner/scanner.c' => '#include "java/bytes.h"',
    'java/bytes.h' => '',
    'other/other.c' => '',
]);

$full = empty_files('support/f%d_posix.c', 22) + empty_files('support/f%d_windows.c', 22);
check('full', $full + empty_files('support/h%d.h', 30) + empty_files('support/below/f%d.c', 22));
check('crowded', $full + ['support/scanner.re' => '']);
?>
--EXPECT--
-- one way: 0
-- cycles: 1
includes form a cycle: src/host/heap -> src/host -> src/host/heap
    src/host/heap/heap.c:2 includes ../host.h
    src/host/host.h:1 includes host/heap/heap.h
includes form a cycle: src/java/a -> src/java/b -> src/java/c -> src/java/a
    src/java/a/a.y:1 includes generated/java/b/b.h
    src/java/b/b.re:1 includes ../c/c.inc
    src/java/c/c.inc:1 includes java/a/a.h
-- a chosen folder: 1
includes form a cycle: src/host/heap -> src/host -> src/host/heap
    src/host/heap/heap.c:2 includes ../host.h
    src/host/host.h:1 includes host/heap/heap.h
-- a chosen file: 1
includes form a cycle: src/host/heap -> src/host -> src/host/heap
    src/host/heap/heap.c:2 includes ../host.h
    src/host/host.h:1 includes host/heap/heap.h
-- a folder outside the cycles: 0
-- order: 1
host may not include jvm
    src/host/host.c:1 includes jvm/start/start.h
    src/host/host.c:2 includes jvm/start/start.h
    src/host/host.c:3 includes jvm/start/start.h
    src/host/host.c:4 includes jvm/start/start.h
    src/host/host.c:5 includes jvm/start/start.h
    and 2 more
src/other is in no part that scripts/check-folders knows
php may not include java
    src/php/scanner/scanner.c:1 includes java/bytes.h
-- full: 0
-- crowded: 1
src/support has 23 C files; the most is 22
