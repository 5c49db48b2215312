--TEST--
new and static calls choose overloads, and work wherever PHP takes a callable
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Integer, Math, String_, StringBuilder};
    use Java\java\util\{ArrayList, List_};
    use Java\zoo\{Animal, Animal_Cat, Animal_Size, Named};

    show((string) new ArrayList([1, 2]), (string) new StringBuilder('a'), (new String_('text'))->length());
    show(Math::max(1, 2), Math::max(1.5, 1), Integer::toString(255, 16), (new Integer(7))->toString());
    show(Animal_Cat::kingdom(), (new Animal_Cat())::kingdom(), Named::introduce(new Animal_Cat()));

    $name = Math::class;
    $larger = Math::max(...);
    show($larger(1, 2), $larger(2.5, 1), $name::abs(-1), "$name::abs"(-2), [$name, 'abs'](-3));
    show(array_map([Math::class, 'abs'], [-1, -2.5]), call_user_func(Math::class . '::min', 4, 5));
    show(array_map(strval(...), array_map(StringBuilder::new(...), ['a', 'b'])), Math::{'abs(D)D'}(-1));
    show(is_callable([Math::class, 'max']), is_callable([Math::class, 'nothing']), is_callable([ArrayList::class, 'size']));
    show((string) (new ReflectionClass(ArrayList::class))->newInstance([3]), (string) new ArrayList(...[[4]]));

    // The ints of one list share a type, which the new object remembers.
    show((new ArrayList([1, 1 << 40]))->contains(1));

    show_thrown(fn () => Math::mac(1, 2));
    show_thrown(fn () => ArrayList::size());
    show_thrown(fn () => Animal_Cat::introduce(new Animal_Cat()));
    show_thrown(fn () => Math::max(a: 1, b: 2));
    show_thrown(fn () => new Animal());
    show_thrown(fn () => new List_());
    show_thrown(fn () => new Animal_Cat(1));
    show_thrown(fn () => new ArrayList(capacity: 1));
    show_thrown(fn () => new ArrayList(-1));
    show_thrown(fn () => call_user_func([new ArrayList(), '__construct']));
    $frame = thrown(fn () => Integer::parseInt('x'))->getTrace()[0];
    echo $frame['class'], $frame['type'], $frame['function'], "\n";
    PHP);
?>
--EXPECT--
"[1, 2]" "a" 4
2 1.5 "ff" "7"
"animals" "animals" "this is nobody"
2 2.5 1 2 3
[1,2.5] 4
["a","b"] 1.0
true false false
"[3]" "[4]"
true
JniBridge\LinkError: java.lang.Math has no static method mac; did you mean max?
JniBridge\LinkError: java.util.ArrayList has no static method size within reach: it is not static, so it needs an instance
JniBridge\LinkError: zoo.Animal$Cat has no static method introduce
ArgumentCountError: A Java method takes no named arguments
Error: Cannot instantiate abstract class Java\zoo\Animal
Error: Cannot instantiate interface Java\java\util\List_
ArgumentCountError: zoo.Animal$Cat.new(int) has the wrong number of arguments. Candidates:
  new()
ArgumentCountError: A Java method takes no named arguments
Java\java\lang\IllegalArgumentException: Illegal Capacity: -1
JniBridge\JniError: This Java\java\util\ArrayList has its Java object already, and cannot be constructed again
Java\java\lang\Integer::parseInt
