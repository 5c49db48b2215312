--TEST--
String, the boxes, Class and System answer as they do in Java
--FILE--
<?php
require __DIR__ . '/host.inc';

$string = jnibridge_class('java.lang.String');
$text = $string->new("aé\0😀");
foreach (['UTF-8', 'iso-8859-1', 'US-ASCII', 'UTF-16', 'UTF-16LE'] as $charset) {
    $bytes = $text->getBytes($charset);
    echo $charset, ' ', bin2hex((string) $bytes), ' ', json_encode((string) $string->new($bytes, $charset)), "\n";
}
echo json_encode([$text->length(), $text->hashCode(), $text->charAt(1), $text->substring(3), $text->concat('!')]), "\n";
echo thrown(fn () => $text->getBytes('EBCDIC'))->javaClass, ' ', thrown(fn () => $text->charAt(5))->javaClass, "\n";

$double = jnibridge_class('java.lang.Double');
foreach ([0.0, -0.0, 1.0, 100.0, 0.001, 0.0001, 1234567.0, 12345678.0, 0.1 + 0.2, 5e-324, -INF, NAN] as $number) {
    echo $double->new($number), ' ';
}
echo jnibridge_class('java.lang.Float')->new(0.1), "\n";
$large = $double->new(-1e30);
echo json_encode([$large->intValue(), $large->longValue(), $large->byteValue(), $double->new(1.5)->hashCode()]), "\n";
echo $double->TYPE, ' ', jnibridge_class('java.lang.Void')->TYPE, ' ';
echo jnibridge_class('java.lang.Short')->MIN_VALUE, "\n";

$entry = jnibridge_class('java.util.Map.Entry[]')->class;
echo $entry->getName(), ' ', $entry->getSimpleName(), ' ', $entry->getComponentType(), "\n";
$method = $string->class->getMethod('charAt', [jnibridge_class('java.lang.Integer')->TYPE]);
echo $method->getName(), ' ', $method->getReturnType(), ' ', $method->getParameterTypes()[0], "\n";

$system = jnibridge_class('java.lang.System');
$system->setProperty('colour', 'red');
echo json_encode(array_map($system->getProperty(...), ['file.encoding', 'colour', 'absent'])), "\n";

// The other members of a built-in can be supplied.
jnibridge_register_natives($string, ['trim()Ljava/lang/String;' => fn ($self) => trim((string) $self)]);
var_dump($string->new(' a ')->trim());
show_thrown(fn () => jnibridge_register_natives($string, ['invented()V' => fn () => null]));
?>
--EXPECT--
UTF-8 61c3a900f09f9880 "a\u00e9\u0000\ud83d\ude00"
iso-8859-1 61e9003f "a\u00e9\u0000?"
US-ASCII 613f003f "a?\u0000?"
UTF-16 feff006100e90000d83dde00 "a\u00e9\u0000\ud83d\ude00"
UTF-16LE 6100e90000003dd800de "a\u00e9\u0000\ud83d\ude00"
[5,98295739,"\u00e9","\ud83d\ude00","a\u00e9\u0000\ud83d\ude00!"]
java.io.UnsupportedEncodingException java.lang.StringIndexOutOfBoundsException
0.0 -0.0 1.0 100.0 0.001 1.0E-4 1234567.0 1.2345678E7 0.30000000000000004 4.9E-324 -Infinity NaN 0.1
[-2147483648,-9223372036854775808,0,1073217536]
double void -32768
[Ljava.util.Map$Entry; Entry[] interface java.util.Map$Entry
charAt char int
["UTF-8","red",null]
string(1) "a"
JniBridge\LinkError: The class java.lang.String has no method invented()V
