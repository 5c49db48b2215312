--TEST--
A Stringable becomes a String, wherever text is declared
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    show($take->text(stringable('é')), $take->texts([stringable('a'), 'b']));
    show(substr_count($take->texts(array_fill(0, 20, stringable('a'))), 'String a'));
    lines($class('java.lang.StringBuilder')->new()->append(stringable('appended')));

    show_cause(fn () => $take->text(stringable(fn () => throw new LogicException('no text'))));
    show_cause(fn () => $take->text(stringable("\xff")));
    show_cause(fn () => $take->text(new ArrayObject()));
    show_cause(fn () => $take->text($class('java.util.ArrayList')->new()));

    // Its method changes a later argument, which has been checked already.
    $number = 1;
    $meddler = stringable(function () use (&$number) {
        $number = [];
        return 'text';
    });
    $numbers = [&$number];
    show_cause(fn () => $take->textAndInts($meddler, $numbers));
});
--EXPECT--
"String é" "String[](String a, String b)"
20
appended
LogicException: no text
ValueError: A string that is not valid UTF-8 cannot be a java.lang.String; pass bytes as jnibridge_cast($bytes, 'byte[]')
TypeError: bridge.Adapted.text(ArrayObject) matches no method
TypeError: bridge.Adapted.text(java.util.ArrayList) matches no method
TypeError: An element must be of type int, array given
