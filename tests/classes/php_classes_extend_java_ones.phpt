--TEST--
A PHP subclass has its own properties and typed methods, and reaches its parent's
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Comparable, String_};
    use Java\java\util\{ArrayList, LinkedHashMap, Map_Entry, Optional};
    use Java\zoo\{Animal, Animal_Size};

    class Dog extends Animal implements Comparable
    {
        public array $tricks = [];

        public function __construct(private string $name, int $age = parent::LEGS)
        {
            parent::__construct($age);
        }

        public function name(): string
        {
            return $this->name;
        }

        // Java's constructor calls this, and may be asked for the field that it has just set.
        public function sound(): string
        {
            return str_repeat('woof', min($this->age, 2));
        }

        public function eat(string|Animal_Size $food): string
        {
            return "PHP, then " . parent::eat($food);
        }

        public function compareTo(Dog $other): int
        {
            return $this->age <=> $other->age;
        }

        public function ponder(): array
        {
            $this->mood = 'glad';
            return [$this->think(), $this->mood, self::SECRET, static::kingdom(), parent::kingdom()];
        }

        public static function puppy(): static
        {
            return new static(self::kingdom(), 1);
        }
    }

    final class Hound extends Dog
    {
        public function speak(): string
        {
            return strtoupper(parent::speak());
        }

        public function __toString(): string
        {
            return 'a hound: ' . substr(parent::__toString(), 0, 9);
        }
    }

    $rex = new Dog('Rex');
    $rex->tricks[] = 'sit';
    $rex->age++;
    show($rex->speak(), $rex->firstSound, $rex->age, $rex->tricks, $rex->greet());
    show(array_intersect_key(get_object_vars($rex), ['name' => 0, "\0Dog\0name" => 0, 'age' => 0, 'tricks' => 0]));
    show($rex->eatEverything(), $rex->ponder());
    show(Optional::of($rex)->get() === $rex, Hound::puppy() < $rex, isset($rex->tricks, $rex->age), isset($rex->none));
    show(Hound::puppy()->speak(), String_::valueOf(Hound::puppy()), array_map($rex->eat(...), ['hay']));

    // Only Java holds it meanwhile.
    $kennel = new ArrayList([new Dog('Fido')]);
    $kennel[0]->tricks[] = 'roll';
    gc_collect_cycles();
    show($kennel[0]->tricks, $kennel[0]::class);

    $twin = $rex->twin();
    $twin->tricks[] = 'beg';
    $twin->age = 1;
    show($twin !== $rex, $twin->speak(), $rex->speak(), $twin->tricks, $rex->tricks);

    $cache = new class (2) extends LinkedHashMap {
        public function __construct(public int $limit)
        {
            parent::__construct(16, 0.75, true);
        }

        protected function removeEldestEntry(Map_Entry $eldest): bool
        {
            return $this->size() > $this->limit;
        }
    };
    foreach (['a' => 1, 'b' => 2, 'c' => 3] as $key => $value) {
        $cache[$key] = $value;
    }
    show(count($cache), iterator_to_array($cache), $cache, get_object_vars($cache), ((array) $cache)['properties']);

    $fussy = new class ([1, 2]) extends ArrayList {
        public function count(): int
        {
            return parent::count() + 10;
        }

        public function offsetGet(mixed $offset): mixed
        {
            return -parent::offsetGet($offset);
        }

        public function getIterator(): Iterator
        {
            yield 'first';
            yield from parent::getIterator();
        }

        public function __get(string $name): string
        {
            return "magic $name";
        }

        public function __debugInfo(): array
        {
            return ['its' => 'own'];
        }
    };
    show(count($fussy), $fussy[1], iterator_to_array($fussy, false), $fussy->other, $fussy->size());
    echo strstr(print_r($fussy, true), '(');
    PHP);
?>
--EXPECT--
"Rex says woofwoof" "woofwoof" 5 ["sit"] "hello, Rex"
{"age":5,"tricks":["sit"]}
"grams in Java, PHP, then food in Java, prey in Java, PHP, then portion in Java" ["thinking","glad","for heirs","animals","animals"]
true true true false
"ANIMALS SAYS WOOF" "a hound: jnibridge" ["PHP, then food in Java"]
["roll"] "Dog"
true "Rex says woof" "Rex says woofwoof" ["sit","beg"] ["sit"]
2 {"b":2,"c":3} {"b":2,"c":3} {"limit":2} {"limit":2}
12 -2 ["first",1,2] "magic other" 2
(
    [its] => own
)
