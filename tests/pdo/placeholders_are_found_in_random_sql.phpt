--TEST--
In seeded random SQL, only real placeholders are taken for such, by each database's rules of quoting
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

function noise(string ...$without): string
{
    $pieces = array_diff(["'", '"', '`', '\\', '?', ':a', '::', '--', '/*', '*/', '#', '$$', ';', 'é', ' '], $without);
    return implode('.', array_map(fn () => $pieces[array_rand($pieces)], range(0, mt_rand(0, 6))));
}

$standard = fn (string $text) => "'" . str_replace("'", "''", $text) . "'";
$dollars = fn (string $text) => str_contains($text, '$') ? $standard($text) : "$$$text$$";
$escaped = fn (string $text) => "'" . addcslashes($text, "'\\") . "'";
$databases = [
    'H2' => [h2(), [$standard, $dollars], '"'],
    'PostgreSQL' => [
        JniBridge\Tests\Jdbc\Server::postgres()->pdo(),
        [$standard, $dollars, fn ($text) => 'E' . $escaped($text), fn ($text) => "\$tag\$$text\$tag\$"],
        '"',
    ],
    'MariaDB' => [JniBridge\Tests\Jdbc\Server::mariaDb()->pdo(), [$escaped], '`'],
];

mt_srand(1);
foreach ($databases as $name => [$pdo, $quoters, $mark]) {
    $right = 0;
    for ($round = 0; $round < 300; $round++) {
        [$items, $values, $expected] = [[], [], []];
        for ($i = 0; $i < 5; $i++) {
            $expected[] = $text = noise();
            if (mt_rand(0, 1)) {
                $values["p$i"] = $text;
            }
            $item = isset($values["p$i"]) ? ":p$i" : $quoters[array_rand($quoters)]($text);
            $comment = mt_rand(0, 1) ? '-- ' . noise() . "\r\n" : '/* ' . noise('/*', '*/') . ' */';
            $items[] = "$item $comment AS {$mark}a" . noise($mark, '\\', ' ') . $mark;
        }
        $sql = 'SELECT ' . implode(', ', $items);
        $error = thrown(function () use ($pdo, $sql, $values, $expected, &$right) {
            $right += rows($pdo, $sql, $values) === [$expected];
        });
        echo $error === null ? '' : "{$error->getMessage()}\n";
    }
    show($name, $right);
}
?>
--EXPECT--
"H2" 300
"PostgreSQL" 300
"MariaDB" 300
