--TEST--
One call site follows each cast's type and value
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pick = java('bridge.Overloads');
$strings = java('java.lang.String');
$box = java('java.lang.Integer')->new(7);
$numbers = [[65, 'char'], [66, 'char'], [65, 'int'], [-65, 'byte'], [1, 'float'], [0.1, 'float'], [1, 'double'],
    [1 << 40, 'long'], [true, 'boolean'], [$box, 'long'], ['é', 'char'], [2, 'java.lang.Object']];
$texts = ['java.lang.String', 'java.lang.CharSequence', 'java/lang/String', 'java.lang.Object'];
$specific = fn (mixed $value) => $pick->specific($value);
for ($round = 0; $round < 2; $round++) {
    show(array_map(fn ($pair) => $strings->valueOf(jnibridge_cast(...$pair)), $numbers));
    show(array_map(fn ($type) => $specific(jnibridge_cast('a', $type)), $texts), $specific($pick), $specific('a'));
}
show_thrown(fn () => $specific(jnibridge_cast(1, 'java.lang.String')));
show_thrown(fn () => $specific(jnibridge_cast(1, 'java.lang.Strign')));
show_thrown(fn () => jnibridge_cast(1e300, 'float'));
show($specific(new stdClass()), $strings->valueOf((object) ['a' => 1]));
--EXPECT--
["A","B","65","-65","1.0","0.1","1.0","1099511627776","true","7","é","2"]
["String","CharSequence","String","Object"] "Object" "String"
["A","B","65","-65","1.0","0.1","1.0","1099511627776","true","7","é","2"]
["String","CharSequence","String","Object"] "Object" "String"
TypeError: The value to cast must be of type java.lang.String, int given
JniBridge\LinkError: Class java.lang.Strign not found; did you mean java.lang.String?
ValueError: 1e+300 is out of range for float
"Object" "{a=1}"
