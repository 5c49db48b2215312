--TEST--
An anonymous class in a preloaded function inherits from each request's own Java classes
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

require __DIR__ . '/pool.inc';

$preload = write_file(temporary_folder() . '/preload.php', <<<'PHP'
    <?php
    use Java\java\util\{ArrayList, Comparator};

    function sorted(array $words): string
    {
        $list = new class ($words) extends ArrayList {
            public static $made = 0;
        };
        $list->sort(new class implements Comparator {
            public function compare(string $left, string $right): int
            {
                return strlen($left) <=> strlen($right);
            }
        });
        return get_parent_class($list) . $list . ++$list::$made;
    }
    PHP);
$pool = new JniBridge\Tests\Fpm\Pool(['opcache.preload' => $preload]);

// Each request lays its classes out differently.
$others = ['', 'new Java\java\util\TreeMap();', 'Java\java\time\LocalDate::now();', ''];
foreach ($others as $other) {
    echo $pool->run("$other sorted([]); echo sorted(['ccc', 'a', 'bb']);"), "\n";
}
$pool->stop();
echo implode(preg_grep('/^$|Can\'t preload unlinked class/', $pool->complaints(), PREG_GREP_INVERT));
?>
--EXPECT--
Java\java\util\ArrayList[a, bb, ccc]2
Java\java\util\ArrayList[a, bb, ccc]2
Java\java\util\ArrayList[a, bb, ccc]2
Java\java\util\ArrayList[a, bb, ccc]2
