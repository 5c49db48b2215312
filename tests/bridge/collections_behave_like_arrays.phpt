--TEST--
foreach, count() and [] work on lists, maps and other iterables
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$list = java('java.util.ArrayList')->new(['a', 'b']);
$list[] = 3;
$list[0] = null;
$list[3] = [1.5];
unset($list[1], $list[9]);
show(count($list), jnibridge_to_php($list), isset($list[0]), isset($list[1]), isset($list[-1]), $list[7] ?? 'none');
show(thrown(fn () => $list[7])->javaClass);
$map = java('java.util.LinkedHashMap')->new(['a' => 1]);
$map['b'] = 2;
$map['a'] += 1;
unset($map['b']);
show(count($map), iterator_to_array($map), $map['missing'], isset($map['a']), empty($map['b']));
$set = java('java.util.TreeSet')->new([3, 1]);
$set[] = 2;
show([...$set], [...$set->descendingIterator()], [...$set->stream()], [...java('java.util.Vector')->new([5])->elements()]);
show(iterator_to_array(new LimitIterator(new IteratorIterator($set), 1)));
$iterator = $set->iterator();
foreach ($iterator as $first) {
    break;
}
show($first, $iterator->next());
$object = java('java.lang.Object')->new();
show_thrown(fn () => count($object));
show_thrown(fn () => [...$object]);
show_thrown(fn () => $set[0]);
show_thrown(fn () => $list['a']);
show_thrown(fn () => $map[] = 1);
--EXPECT--
3 [null,3,[1.5]] false true false "none"
"java.lang.IndexOutOfBoundsException"
1 {"a":2} null true true
[1,2,3] [3,2,1] [1,2,3] [5]
{"1":2,"2":3}
1 2
TypeError: java.lang.Object cannot be counted: it is no array, Collection or Map
TypeError: java.lang.Object cannot be iterated: it is no array, Iterable, Map, Iterator, Enumeration or Stream
TypeError: java.util.TreeSet cannot be indexed: it is no array, List or Map
TypeError: An index of java.util.ArrayList must be of type int, string given
TypeError: This java.util.LinkedHashMap needs a key here
