--TEST--
Each PHP subclass is a class of its own to Java, and keeps PHP's idioms
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Comparable, Iterable_, Object_, RuntimeException};
    use Java\java\util\{List_, Set};

    class NotFound extends RuntimeException
    {
        protected $message = 'not found';
    }

    final class Forbidden extends RuntimeException
    {
    }

    [$missing, $forbidden] = [new NotFound(), new Forbidden('no')];
    show($missing->getMessage(), preg_replace('/\d+/', 'N', $forbidden->toString()));
    show($missing->getClass() == $forbidden->getClass(), $forbidden->is($missing->javaClass));
    show($missing->is(NotFound::class), $forbidden->is(NotFound::class), jnibridge_instance_of($missing, NotFound::class));
    show_thrown(fn () => serialize($forbidden));

    // A cause is the very exception, with the place where it arose.
    $cause = thrown(fn () => List_::of()->get(0));
    $late = new RuntimeException();
    $late->initCause($cause);
    show((new RuntimeException('outer', $cause))->getPrevious() === $cause, $late->getPrevious() === $cause);

    final class Version implements Comparable, Iterable_
    {
        public function __construct(public string $text)
        {
        }

        public function compareTo(Version $other): int
        {
            return version_compare($this->text, $other->text);
        }

        public function equals(mixed $other): bool
        {
            return $other instanceof self && $this->compareTo($other) === 0;
        }

        public function iterator(): Generator
        {
            yield from explode('.', $this->text);
        }
    }

    $versions = [new Version('1.10'), new Version('1.9'), new Version('1.09')];
    sort($versions);
    show(array_column($versions, 'text'), $versions[0] == $versions[1], $versions[0] == $versions[2], $versions[0] == null);
    $parts = [];
    foreach ($versions[2] as $part) {
        $parts[] = $part;
    }
    show($parts, $versions[0] instanceof JniBridge\JavaObject, jnibridge_instance_of($versions[0], 'java.lang.Comparable'));

    interface Source
    {
        public function get(): JniBridge\JavaObject;
    }
    show(count((new class implements Source {
        public function get(): Set
        {
            return Set::of(1);
        }
    })->get()));

    final class Spot extends Object_
    {
        public function __construct(public int $x)
        {
            parent::__construct();
        }
    }
    show((array) new Spot(1) === (array) new Spot(1), (array) new Spot(1) === (array) new Spot(2));
    foreach (['java\util\List', 'java\util\Map\Entry'] as $name) {
        echo thrown(fn () => new ('Java\\' . $name)())->getPrevious()->getMessage(), "\n";
    }
    PHP);
?>
--EXPECT--
"not found" "jnibridge.Forbidden$PhpN: no"
false false
true false true
Exception: Serialization of 'Forbidden' is not allowed
true true
["1.9","1.09","1.10"] true false false
["1","10"] true true
1
true false
java.util.List is spelled Java\java\util\List_ in PHP
java.util.Map$Entry is spelled Java\java\util\Map_Entry in PHP
