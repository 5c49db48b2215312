--TEST--
json_encode() gives the plain copy, obeys its flags, and throws for what has none
--FILE--
<?php

require __DIR__ . '/objects.inc';

[$lists, $maps] = [java('java.util.List'), java('java.util.LinkedHashMap')];
$indexed = $maps->new();
$indexed[0] = 'a';
echo json_encode([$lists->of(1, 2), java('java.util.Map')->of('total', decimal('19.99'))]), "\n";
echo json_encode([$maps->new(), $lists->of(), $lists->of($maps->new()), $indexed]), "\n";
echo json_encode((object) ['size' => java('bridge.Looks.Size')->SMALL, 'none' => java('java.util.Optional')->empty()]), "\n";
echo json_encode([jnibridge_class('int[][]')->new([[1], []]), java('byte[]')->new('text'), jnibridge_cast([1], 'long[]')]), "\n";

echo "Flags and depth\n";
$data = $maps->new(['é/' => [1.0, decimal('2.50')]]);
echo json_encode($data, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION), "\n";
echo json_encode($data, JSON_FORCE_OBJECT | JSON_NUMERIC_CHECK), "\n";
echo json_encode([$lists->of(1)], JSON_PRETTY_PRINT), "\n";
show(json_encode($data, depth: 2) !== false, json_encode($data, depth: 1), json_last_error() === JSON_ERROR_DEPTH);
show(json_encode(java('byte[]')->new("\xFF")), json_last_error() === JSON_ERROR_UTF8);

echo "What has no plain copy\n";
$thread = java('java.lang.Thread')->new();
show_thrown(fn () => json_encode($thread));
show_thrown(fn () => json_encode(['deep' => $lists->of(1, java('java.util.Optional')->of($thread), $thread)]));
show_thrown(fn () => json_encode($lists));
show_thrown(fn () => json_encode(jnibridge_class('java.lang.Object')->new(), JSON_THROW_ON_ERROR));
show_thrown(fn () => json_encode(jnibridge_cast($thread, 'java.lang.Runnable')));
show_thrown(fn () => json_encode(thrown(fn () => decimal('ten'))));
echo json_encode([$lists->of(1, $thread), $thread], JSON_PARTIAL_OUTPUT_ON_ERROR), "\n";
show(json_last_error() === JSON_ERROR_UNSUPPORTED_TYPE);
$cycle = java('java.util.ArrayList')->new();
$cycle->add($cycle);
show_thrown(fn () => json_encode($cycle));

echo "Called by a library\n";
foreach ([$lists->of(1), sample('SelfEncoding'), $lists->of(2)] as $i => $object) {
    show($i < 2 ? $object->jsonSerialize() : $object->__toString());
}
show($thread->jsonSerialize() === $thread);
--EXPECT--
[[1,2],{"total":"19.99"}]
[{},[],[{}],{"0":"a"}]
{"size":"SMALL","none":null}
[[[1],[]],"text",[1]]
Flags and depth
{"é/":[1.0,"2.50"]}
{"\u00e9\/":{"0":1,"1":2.5}}
[
    [
        1
    ]
]
true false true
false true
What has no plain copy
JsonException: java.lang.Thread has no JSON form: encode its string, or the values that you need
JsonException: java.lang.Thread has no JSON form: encode its string, or the values that you need
JsonException: The class java.util.List has no JSON form: encode its string, or the values that you need
JsonException: java.lang.Object has no JSON form: encode its string, or the values that you need
JsonException: java.lang.Thread has no JSON form: encode its string, or the values that you need
JsonException: java.lang.NumberFormatException has no JSON form: encode its string, or the values that you need
[[1,null],null]
true
ValueError: The value is nested more than 256 deep, or contains itself
Called by a library
[1]
"Java's own"
"[2]"
true
