--TEST--
astyle has no jar, so its class is declared
--FILE--
<?php
require __DIR__ . '/libraries.inc';

jnibridge_declare('public class AStyleInterface {
    public native String AStyleMain(String text, String options);
    private void ErrorHandler(int number, String message) { System.out.println("} " + message); }
}');
jnibridge_load_library('astylej');
jnibridge_register_natives('AStyleInterface', [
    'ErrorHandler(ILjava/lang/String;)V' => fn ($self, int $number) => show($number),
]);
$astyle = jnibridge_alloc('AStyleInterface');
$astyle->AStyleMain('int x;', 'bogus');
show($astyle->AStyleMain('int f(){return 1;}', 'style=allman'));
?>
--EXPECT--
[130]
["int f(){    return 1;}"]
