--TEST--
An override that passes its arguments on changes nothing, and one that cannot work is refused
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\util\{AbstractList, ArrayList, Arrays};
    use Java\zoo\Feeder;

    class Logged extends Feeder
    {
        public function give($food): string
        {
            return parent::give($food);
        }

        public function mix(string $bowl, string ...$foods): string
        {
            return parent::mix($bowl, ...array_map(ucfirst(...), $foods));
        }

        public static function inStock(): string
        {
            return self::stock();
        }
    }

    final class Doubled extends Logged
    {
        public function give($food): string
        {
            return parent::give(is_string($food) ? 1 << 40 : 2 * $food);
        }
    }

    foreach ([new Feeder(), new Logged(), new Doubled()] as $feeder) {
        echo $feeder->giveEverything(), "\n";
    }
    show((new Logged())->give(1), (new Logged())->fillBowl(), Logged::inStock());

    $labelled = new class extends Feeder {
        public function label(string $letters): string
        {
            return $letters;
        }
    };
    show_thrown($labelled->writeLabel(...));
    show_thrown(fn () => Arrays::asList([jnibridge_jvm_class('int[]')->new(1)])->forEach(fn (string $text) => $text));

    final class ByReference extends Feeder
    {
        public function label(&$letters): string
        {
            return '';
        }
    }
    show_thrown(fn () => new ByReference());

    show_thrown(fn () => new class extends Feeder {
        public function fillBowl(int $extra): string
        {
            return '';
        }
    });
    show_thrown(fn () => (new class extends ArrayList {
        public function skip(): int
        {
            return AbstractList::indexOf(1);
        }
    })->skip());
    PHP);
?>
--EXPECT--
int 1, long 2, Integer 3, Long 4, Character c, Float 0.5
int 1, long 2, Integer 3, Long 4, Character c, Float 0.5
int 2, long 4, Integer 6, Long 8, long 1099511627776, Float 1.0
"int 1" "bowl of Oats+Corn, nothing of " "hay"
TypeError: zoo.Feeder.label(char[]) passes char[], which is no string: declare argument #1 as a JavaArray, and read it with String_::valueOf($characters, $start, $length)
TypeError: java.util.function.Consumer.accept(java.lang.Object) passes int[], which is no string: declare argument #1 as a JavaArray
JniBridge\LinkError: ByReference::label() cannot take argument #1 by reference from Java; to fill an array, take a JavaArray
JniBridge\LinkError: zoo.Feeder has no method fillBowl that this function can override; it has:
  fillBowl()Ljava/lang/String;
JniBridge\LinkError: Java lets no subclass skip its superclass: call parent::indexOf(), not that of java.util.AbstractList
