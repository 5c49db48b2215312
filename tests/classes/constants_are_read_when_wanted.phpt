--TEST--
A static final field is a constant, read at its first use
--FILE--
<?php
use Java\java\lang\System;

require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Double, Integer};
    use Java\zoo\{Animal, Animal_Cat, Animal_Size, Named, Sleepy, Sleepy_Broken};

    const BIGGEST = Integer::MAX_VALUE;

    final class Pen
    {
        public const LEGS = 2 * Animal::LEGS;
        public static array $sizes = [Animal_Size::SMALL];
        public Animal_Size $size = Animal_Size::LARGE;

        public static function width(Animal_Size $size = Animal_Size::SMALL): int
        {
            return match ($size) {
                Animal_Size::SMALL => 1,
                Animal_Size::LARGE => 5,
            };
        }
    }

    show(BIGGEST, is_nan(Double::NaN), Pen::LEGS, Animal_Cat::LEGS, Animal_Cat::NOBODY, (new Animal_Cat())::LEGS);
    show(Pen::width(), Pen::width((new Pen())->size), Pen::width(Animal_Size::valueOf('LARGE')));
    show(Pen::$sizes === [Animal_Size::values()[0]], constant(Named::class . '::NOBODY'));
    show(defined(Animal::class . '::LEGS'), defined(Animal::class . '::count'));
    show((new ReflectionClass(Named::class))->getConstants());

    $animals = jnibridge_jvm_class(Animal::class);
    $animals->count = 0;
    show(class_exists(Sleepy::class), $animals->count, Sleepy::DREAM, $animals->count);

    // A field that can change hides the constant, as in Java.
    show(Animal::HIDDEN, jnibridge_jvm_class(Animal_Cat::class)->HIDDEN);
    show_thrown(fn () => Animal_Cat::HIDDEN);

    $broken = new class implements Sleepy_Broken {
        public const OWN = Animal::LEGS;

        public function size(): int
        {
            return self::OWN;
        }
    };
    show($broken->size());
    echo thrown(fn () => Sleepy_Broken::VALUE)::class, "\n", thrown(fn () => $broken::VALUE)::class, "\n";
    PHP);

start_zoo();
show_thrown(fn () => Java\zoo\Animal::SECRET);

// These final fields do change.
$print = fn (string $text) => System::out->print($text);
$print("printed\n");
$original = System::out;
System::setOut(new Java\java\io\PrintStream($captured = new Java\java\io\ByteArrayOutputStream(), true));
$print('captured');
System::setOut($original);
$print("and $captured\n");

jnibridge_declare('class Limits { static final int MOST = 1; }');
$before = Jni\Limits::MOST;
jnibridge_class(Jni\Limits::class)->MOST = 2;
show($before, Jni\Limits::MOST);
?>
--EXPECT--
2147483647 true 8 4 "nobody" 4
1 5 5
true "nobody"
true false
{"NOBODY":"nobody"}
true 0 "sheep" 100
1 2
Error: Undefined constant Java\zoo\Animal_Cat::HIDDEN
4
Java\java\lang\ExceptionInInitializerError
Java\java\lang\NoClassDefFoundError
Error: Cannot access protected constant Java\zoo\Animal::SECRET
printed
and captured
1 2
