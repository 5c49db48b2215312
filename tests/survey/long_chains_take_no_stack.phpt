--TEST--
A lack spreads round a ring of 30,000 methods
--FILE--
<?php
require __DIR__ . '/survey.inc';

const COUNT = 30000;

// Each calls the next, and the last calls the first and then a method that is not there.
$pool = [utf8_constant('Ring'), "\7\0\1", utf8_constant('java/lang/Object'), "\7\0\3", utf8_constant('Code')];
$pool[] = utf8_constant('()V');
$folder = temporary_folder();
foreach (array_chunk(range(0, COUNT - 1), 10000) as $part => $numbers) {
    $constants = [utf8_constant("Ring$part"), ...array_slice($pool, 1)];
    array_push($constants, utf8_constant('Ring' . ($part + 1) % 3), "\7\0\7");
    $methods = '';
    $reference = function (int $class, string $name) use (&$constants): int {
        $first = count($constants) + 1;
        array_push($constants, utf8_constant($name), pack('Cnn', 12, $first, 6), pack('Cnn', 10, $class, $first + 1));
        return $first + 2;
    };
    $own = $reference(2, "m$numbers[0]");
    foreach ($numbers as $number) {
        $next = $reference($number === end($numbers) ? 8 : 2, 'm' . ($number + 1) % COUNT);
        $code = pack('Cn', 0xb8, $next) . ($number === COUNT - 1 ? pack('Cn', 0xb8, $reference(2, 'gone')) : '') . "\xb1";
        $body = pack('nnN', 0, 0, strlen($code)) . $code . pack('nn', 0, 0);
        $methods .= pack('nnnnnN', 9, $own - 2, 6, 1, 5, strlen($body)) . $body;
        $own = $next;
    }
    write_file("$folder/Ring$part.class", pack('Nnnn', 0xCAFEBABE, 0, 52, count($constants) + 1) . implode($constants)
        . pack('n*', 0x21, 2, 4, 0, 0, count($numbers)) . $methods . "\0\0");
}

jnibridge_load_library(fixture_library('survey_mill'), [$folder]);
print_r(array_count_values(array_column(array_column(jnibridge_survey(), 'lack'), 'name')));
?>
--EXPECT--
Array
(
    [Ring2.gone()V] => 30000
)
