--TEST--
[] treats '2024' and 2024 as one key, and a Properties holds text
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$generics = java('bridge.Generics');
foreach (['LinkedHashMap', 'TreeMap'] as $class) {
    foreach (['2024', 2024, jnibridge_cast(2024, 'long')] as $key) {
        $map = java("java.util.$class")->new();
        $map->put($key, 'a');
        $found = [$map['2024'], $map[2024], isset($map['02024']), $map['x'] ?? null];
        $map['2024'] .= 'b';
        $map[2024] .= 'c';
        $map['2025'] = 'd';
        $map[2026] = 'e';
        unset($map[2025], $map['2026'], $map['x']);
        $map[2027] = 'f';
        echo json_encode($found), ' ', $generics->describe($map), "\n";
    }
}
show(java('java.util.HashMap')->new(['2024' => 'x'])['2024']);

$properties = java('java.util.Properties')->new();
foreach (['port' => 5432, 'ratio' => 0.5, 'on' => true, 7 => 'seven', 'gone' => 'x'] as $key => $value) {
    $properties[$key] = $value;
}
$properties['gone'] = null;
show(array_map($properties->getProperty(...), ['port', 'ratio', 'on', '7', 'gone']), $properties[7], count($properties));
--EXPECT--
["a","a",false,null] {String 2024: String abc, String 2027: String f}
["a","a",false,null] {Integer 2024: String abc, Integer 2027: String f}
["a","a",false,null] {Long 2024: String abc, Long 2027: String f}
["a","a",false,null] {String 2024: String abc, String 2027: String f}
["a","a",false,null] {Integer 2024: String abc, Integer 2027: String f}
["a","a",false,null] {Long 2024: String abc, Long 2027: String f}
"x"
["5432","0.5","true","seven",null] "seven" 4
