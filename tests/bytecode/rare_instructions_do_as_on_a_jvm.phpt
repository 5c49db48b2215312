--TEST--
Instructions that javac seldom writes give what they do under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';
require __DIR__ . '/specimens.inc';

$code = rare_code('Rare');
$main = '';
foreach (array_keys($code) as $name) {
    $out = 'getstatic java/lang/System.out:Ljava/io/PrintStream;';
    $main .= "$out, ldc_w '$name=', invokevirtual java/io/PrintStream.print:(Ljava/lang/String;)V\n"
        . "$out, invokestatic Rare.$name:()I, invokevirtual java/io/PrintStream.println:(I)V\n";
}
specimen('Rare', $code)->method('main([Ljava/lang/String;)V', "{$main}return")->save($classes = temporary_folder());

$java = lines_under_java($classes, 'Rare');
echo count($java), " results\n";
echo implode(differences($java, lines_when_hosted($classes, 'Rare'), 20)) ?: "same\n";
?>
--EXPECT--
45 results
same
