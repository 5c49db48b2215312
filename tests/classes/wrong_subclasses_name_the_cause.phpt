--TEST--
A subclass that Java could not have is refused with its cause
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\util\{ArrayList, Optional};
    use Java\zoo\{Animal, Animal_Cat, Escape, Named};

    final class Stack extends ArrayList
    {
        public int $own = 1;

        public function __construct(int $times)
        {
            for ($i = 0; $i < $times; $i++) {
                parent::__construct();
            }
        }
    }

    $uses = [
        fn ($stack) => $stack->size(),
        fn ($stack) => count($stack),
        fn ($stack) => $stack[0],
        fn ($stack) => $stack[] = 1,
        fn ($stack) => [...$stack],
        fn ($stack) => "$stack",
        fn ($stack) => json_encode($stack),
        fn ($stack) => $stack->modCount,
        fn ($stack) => $stack == new Stack(1),
        fn ($stack) => Optional::of($stack),
        fn ($stack) => new ArrayList([$stack]),
    ];
    $messages = [];
    foreach ($uses as $use) {
        // The call site first learns from an object that is constructed.
        thrown(fn () => $use(new Stack(1)));
        $messages[] = thrown(fn () => $use(new Stack(0)))?->getMessage();
    }
    print_r(array_count_values($messages));
    show((new Stack(0))->own, new Stack(0) == null);
    show_thrown(fn () => new Stack(2));
    show_thrown(fn () => (new ReflectionClass(ArrayList::class))->newInstanceWithoutConstructor()->size());

    final class Quiet extends Escape
    {
        public function __construct()
        {
        }
    }
    show_thrown(fn () => (new Quiet())->getKeeper());

    final class Mute extends Animal
    {
    }
    show_thrown(fn () => new Mute());
    show_thrown(fn () => new Mute(-1));
    show_thrown(fn () => new Mute('old'));

    final class Cyclops extends Animal
    {
        public function eyes(): int
        {
            return 1;
        }
    }
    show_thrown(fn () => new Cyclops());
    show_thrown(fn () => clone new Stack(1));
    show_thrown(fn () => Stack::new());

    final class Tiger extends Animal_Cat
    {
    }
    PHP);
?>
--EXPECTF--
Array
(
    [This Stack has no Java object yet: its constructor must call parent::__construct() first] => 11
)
1 false
JniBridge\JniError: This Stack has its Java object already, and cannot be constructed again
JniBridge\JniError: This Java\java\util\ArrayList has no Java object yet: its constructor must call parent::__construct() first
JniBridge\JniError: This Quiet has no Java object yet: its constructor must call parent::__construct() first
JniBridge\LinkError: zoo.Animal.sound() was called, but Mute does not implement it
Java\java\lang\IllegalArgumentException: not born yet
TypeError: zoo.Animal.new(string) matches no method. Candidates:
  new()
  new(int)
JniBridge\LinkError: Cyclops::eyes() cannot override the final method of zoo.Animal
Error: Trying to clone an uncloneable object of class Stack
Error: Call to undefined method Stack::new()

Fatal error: Class Tiger cannot extend final class Java\zoo\Animal_Cat in script.php on line %d
%Astatus 255
