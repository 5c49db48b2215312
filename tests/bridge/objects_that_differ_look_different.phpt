--TEST--
Objects that differ look different to (array) and the dumpers, and equal ones alike to (array)
--FILE--
<?php

require __DIR__ . '/objects.inc';

function var_dump_of(object $object): string
{
    ob_start();
    var_dump($object);
    return preg_replace('/#\d+/', '', ob_get_clean());
}

$dumpers = [
    'var_dump' => var_dump_of(...),
    'print_r' => fn ($object) => print_r($object, true),
    'var_export' => fn ($object) => var_export($object, true),
];
$checked = 0;
foreach (pairs_to_compare() as $name => [$left, $right, $alike]) {
    $checked++;
    if (((array) $left === (array) $right) !== $alike) {
        echo "(array) is wrong for $name\n";
    }
    foreach ($alike ? [] : $dumpers as $dumper => $dump) {
        if ($dump($left) === $dump($right)) {
            echo "$dumper is wrong for $name\n";
        }
    }
}
echo "$checked pairs\n";

$node = sample('Node', 'only');
show((array) $node->link($node));
show((array) java('java.util.TreeMap')->new(['b' => decimal('1.50'), 'a' => java('bridge.Looks.Size')->SMALL]));
show((array) java('java.util.Map')->of(day('2024-02-29'), [1]));
show((array) java('java.awt.Point')->new(0, 0), (array) java('java.util.List'));
show(((array) sample('Broken'))['failure']);
print_r(java('java.util.LinkedHashSet')->new([3, sample('Key', 'a')->warm()]));
--EXPECT--
70 pairs
{"class":"bridge.Looks$Node","runtime":"jvm","fields":{"label":"only","links":{"class":"java.util.List","elements":[{"class":"bridge.Looks$Node","repeats":1}]}}}
{"class":"java.util.Map","runtime":"jvm","entries":{"a":{"class":"bridge.Looks$Size","name":"SMALL"},"b":{"class":"java.math.BigDecimal","string":"1.50"}}}
{"class":"java.util.Map","runtime":"jvm","pairs":[[{"class":"java.time.LocalDate","string":"2024-02-29","hashCode":4145309},{"class":"java.util.List","elements":[1]}]]}
{"class":"java.awt.Point","runtime":"jvm","fields":{"x":0,"y":0},"string":"java.awt.Point[x=0,y=0]","hashCode":0} {"class":"java.util.List","runtime":"jvm"}
"Java\\java\\lang\\IllegalStateException"
Java\java\util\LinkedHashSet Object
(
    [class] => java.util.LinkedHashSet
    [runtime] => jvm
    [elements] => Array
        (
            [0] => 3
            [1] => Array
                (
                    [class] => bridge.Looks$Key
                    [fields] => Array
                        (
                            [text] => a
                            [shouted] => A
                        )

                    [hashCode] => 97
                )

        )

)
