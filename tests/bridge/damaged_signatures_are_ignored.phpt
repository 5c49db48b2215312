--TEST--
Both runtimes heed a signature, and pass over one that is malformed or contradicts its descriptor
--FILE--
<?php

require __DIR__ . '/bridge.inc';

/** A class with the one field `public static Number value`. */
function class_with(string $name, string $signature): string
{
    $texts = [$name, 'java/lang/Object', 'value', 'Ljava/lang/Number;', 'Signature', $signature];
    $pool = implode(array_map(fn ($text) => pack('Cn', 1, strlen($text)) . $text, $texts)) . pack('CnCn', 7, 1, 7, 2);
    $attributes = pack('nnNn', 1, 5, 2, 6);
    return pack('Nnnn', 0xCAFEBABE, 0, 55, 9) . $pool . pack('n*', 0x21, 7, 8, 0, 1, 9, 3, 4) . $attributes
        . pack('n', 0) . $attributes;
}

$valid = '<T:Ljava/lang/Byte;U::Ljava/util/List<-[TT;>;>Ljava/util/Map<TT;*>.Entry<[[I>;';
$signatures = [
    'Ljava/lang/Byte;',
    'Ljava/lang/String;',
    'Labsent/Type;',
    'TMissing;',
    'L;',
    '<T:TT;>TT;',
    str_repeat('[', 300) . 'I',
    str_repeat('La<', 5000) . '*' . str_repeat('>;', 5000),
    'La<' . str_repeat('*', 300) . '>;',
    '<' . str_repeat('T:La;', 300) . '>La;',
    ...array_map(fn ($length) => substr($valid, 0, $length), range(0, strlen($valid))),
];
$folder = temporary_folder();
foreach ($signatures as $index => $signature) {
    file_put_contents("$folder/Signed$index.class", class_with("Signed$index", $signature));
}
jnibridge_jvm_start([$folder]);
jnibridge_load_library(fixture_library('relay'), [$folder]);

foreach ([jnibridge_class(...), jnibridge_jvm_class(...)] as $find) {
    foreach (array_keys($signatures) as $index) {
        $class = $find("Signed$index");
        try {
            $class->value = 1000;
            $class->value === 1000 || print "Signed$index lost its value\n";
        } catch (ValueError $error) {
            echo $error->getMessage(), "\n";
        }
    }
}
--EXPECT--
Signed0.value is out of range for java.lang.Byte: 1000
Signed0.value is out of range for java.lang.Byte: 1000
