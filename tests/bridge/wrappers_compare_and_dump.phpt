--TEST--
Wrappers compare by equals(), show their contents, and cannot be forged
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$big = java('java.math.BigInteger');
show($big->new('5') == $big->valueOf(5), $big->new('5') == $big->TEN, $big->TEN == '10', $big === java('java/math/BigInteger'));
show(jnibridge_instance_of($big->TEN, 'java.lang.Number'), jnibridge_instance_of($big->TEN, java('java.util.List')));
show(jnibridge_instance_of('text', 'java.lang.String'), jnibridge_instance_of($big, 'java.lang.Class'));
show(jnibridge_instance_of($big->TEN, jnibridge_class('java.lang.Object')));
print_r([$big, $big->TEN, java('java.lang.Object[]')->new([1, $big->TEN]), jnibridge_cast(1, 'long')]);

class Forged extends JniBridge\JavaInstance
{
    public function __construct()
    {
        $this->count();
    }

    public function __destruct()
    {
        $this->count();
    }
}

show_thrown(fn () => new Forged());
show_thrown(fn () => new JniBridge\JavaClass());
show_thrown(fn () => (new ReflectionClass(JniBridge\JavaInstance::class))->newInstanceWithoutConstructor());
show_thrown(fn () => serialize($big->TEN));
show(thrown(fn () => jnibridge_alloc(java('java.lang.String')))::class);
show(thrown(fn () => clone $big->TEN)::class);
--EXPECT--
true false true true
true false
false true
false
Array
(
    [0] => JniBridge\JavaClass Object
        (
            [class] => java.math.BigInteger
            [runtime] => jvm
        )

    [1] => Java\java\math\BigInteger Object
        (
            [class] => java.math.BigInteger
            [runtime] => jvm
            [string] => 10
        )

    [2] => JniBridge\JavaArray Object
        (
            [class] => java.lang.Object[]
            [runtime] => jvm
            [length] => 2
            [elements] => Array
                (
                    [0] => 1
                    [1] => Array
                        (
                            [class] => java.math.BigInteger
                            [string] => 10
                        )

                )

        )

    [3] => JniBridge\TypedValue Object
        (
            [type] => long
            [value] => 1
        )

)
JniBridge\JniError: Only jnibridge's functions can make a Forged
JniBridge\JniError: Only jnibridge's functions can make a JniBridge\JavaClass
JniBridge\JniError: Only jnibridge's functions can make a JniBridge\JavaInstance
Exception: Serialization of 'Java\java\math\BigInteger' is not allowed
"ValueError"
"Error"
