--TEST--
<, <=>, sort() and max() use compareTo(), while == stays equals()
--FILE--
<?php

require __DIR__ . '/objects.inc';

function texts(iterable $objects): string
{
    return implode(' ', [...$objects]);
}

[$ten, $two, $three] = $all = [decimal('10'), decimal('2'), decimal('3')];
show($ten > $two, $two < $ten, $ten < $two, $two >= $ten, $ten <=> $two, $two <=> $ten);
show((string) max($ten, $two), (string) max($two, $ten), (string) min($all), (string) max($two, $ten, $three));
foreach (['sort', 'rsort', 'asort', 'arsort', 'array_multisort'] as $sort) {
    $sorted = $all;
    $sort($sorted);
    echo $sort, ': ', texts($sorted), "\n";
}
foreach ([SORT_NUMERIC, SORT_STRING, SORT_NATURAL] as $flag) {
    $sorted = $all;
    sort($sorted, $flag);
    echo texts($sorted), "\n";
}
$heap = new SplMinHeap();
array_map($heap->insert(...), $all);
show(texts($heap), [1, $ten] > [1, $two]);
show(day('2024-10-01') > day('2024-09-30'), java('bridge.Looks.Size')->SMALL < java('bridge.Looks.Size')->LARGE);

echo "Equal in order, but not by equals()\n";
[$short, $long] = [decimal('1.0'), decimal('1.00')];
show($short <=> $long, $short <= $long, $short >= $long, $short < $long, $short > $long);
show($short == $long, $short != $long, [$short] == [$long], $short == decimal('1.0'));
show(in_array($short, [$long]), array_search($short, [$long, decimal('1.0')]), array_keys([$long, $short], $short));
switch ($short) {
    case $long:
        echo "wrong case\n";
        break;
    case decimal('1.0'):
        echo "right case\n";
}
show(texts(array_unique([$short, $long, $ten, decimal('1.0'), decimal('1.00')], SORT_REGULAR)));
$keys = array_map(fn ($text) => sample('Key', $text), ['Aa', 'BB', 'x', 'Aa', 'BB', 'Aa', 'x']);
show(array_keys(array_unique($keys, SORT_REGULAR)));

echo "Numbers of other classes, and PHP's\n";
$huge = java('java.math.BigInteger')->new('9223372036854775808');
$counter = java('java.util.concurrent.atomic.AtomicLong')->new(PHP_INT_MAX);
show($ten > 5, 5 < $ten, $ten == 10, $ten == 1, $ten == 10.0, decimal('2.5') > 2, decimal('2.5') == 2, decimal('0.1') == 0.1);
show($huge > PHP_INT_MAX, $huge > $counter, $counter > PHP_INT_MAX - 1, $huge > $ten, $huge == '9223372036854775809');
show($ten > '9', $ten == ' 1e1', $ten == 'ten', decimal('0.30000000000000000001') > '0.3', decimal('1e400') < INF);
show($ten == NAN, $ten < NAN, $ten > NAN, (string) max(3, $ten, 2.5), java('java.lang.Integer')->new(7) == 7);

echo "No order\n";
$plain = java('java.lang.Object')->new();
show($plain == 1, $plain == 1.0, $plain == [], $plain == true, $plain == null, $plain == new stdClass(), $plain == $ten);
show(in_array($plain, [1, 'a', $ten]), in_array($plain, ['a', 'b']), day('2024-02-29') == '2024-02-29');
show(java('java.util.List')->of(1) <=> java('java.util.List')->of(1), java('java.lang.StringBuilder')->new('b') > 'a');
show_thrown(fn () => $plain < java('java.lang.Object')->new());
show_thrown(fn () => max(java('int[]')->new(1), java('int[]')->new(2)));
show_thrown(fn () => $plain > 1);
show_thrown(fn () => $ten < 'ten');
show_thrown(fn () => java('java.time.Duration')->ofHours(10) < 'PT9H');
show_thrown(fn () => $ten > new DateTimeImmutable());
show_thrown(fn () => day('2024-02-29') <=> $ten);
show_thrown(fn () => java('java.util.List') < java('java.util.Map'));
show_thrown(function () use ($ten, $two, $plain) {
    $mixed = [$ten, $plain, $two, $plain];
    sort($mixed);
});
$failing = fn () => jnibridge_jvm_implement('java.lang.Comparable', fn () => throw new LogicException('from compareTo'));
show_thrown(fn () => $failing() < $failing());
--EXPECT--
true true false false 1 -1
"10" "10" "2" "10"
sort: 2 3 10
rsort: 10 3 2
asort: 2 3 10
arsort: 10 3 2
array_multisort: 2 3 10
2 3 10
10 2 3
2 3 10
"2 3 10" true
true true
Equal in order, but not by equals()
0 true true false false
false true false true
false 1 [1]
right case
"1.0 1.00 10"
[0,1,2]
Numbers of other classes, and PHP's
true true true false true true false true
true true true true false
true true false true true
false false false "10" true
No order
false false false true false false false
false false true
0 true
TypeError: Cannot order java.lang.Object and java.lang.Object: both must be Comparable
TypeError: Cannot order int[] and int[]: both must be Comparable
TypeError: Cannot order int and java.lang.Object: convert one to the other's type
TypeError: Cannot order java.math.BigDecimal and string: convert one to the other's type
TypeError: Cannot order java.time.Duration and string: convert one to the other's type
TypeError: Cannot order DateTimeImmutable and java.math.BigDecimal: convert one to the other's type
TypeError: Cannot order java.time.LocalDate and java.math.BigDecimal: compareTo() does not take the other's class
TypeError: Cannot order JniBridge\JavaClass and JniBridge\JavaClass: both must be Comparable
TypeError: Cannot order java.math.BigDecimal and java.lang.Object: both must be Comparable
LogicException: from compareTo
