--TEST--
A PHP class that implements Java's interfaces is one of them, and comes back as itself
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Comparable, Runnable, String_};
    use Java\java\util\{ArrayList, Comparator, Iterator, Optional, TreeSet};
    use Java\java\util\function\Supplier;
    use Java\zoo\{Escape, Named};

    final class ByLength implements Comparator
    {
        public int $calls = 0;

        public function compare(string $left, string $right): int
        {
            $this->calls++;
            return strlen($left) <=> strlen($right);
        }
    }

    $order = new ByLength();
    $words = new TreeSet($order);
    $words->addAll(['bb', 'a', 'cc']);
    show("$words", $words->comparator() === $order, $order->calls > 0);
    show($order->reversed()->compare('a', 'bb'), (clone $order)->reversed()->compare('bb', 'a'));
    show(unserialize(serialize($order)) == $order, json_encode(new ByLength()));
    show(is_callable([$order, 'reversed']), is_callable([$order, 'absent']));
    show_thrown(fn () => $order->absent());

    interface Guest extends Named, Comparable
    {
    }

    class Visitor implements Guest
    {
        public function __construct(private string $name)
        {
        }

        public function name(): string
        {
            return $this->name;
        }

        public function greet(): string
        {
            return ucfirst(Named::greet()) . '!';
        }

        public function compareTo(self $other): int
        {
            return $this->name <=> $other->name;
        }

        public function __toString(): string
        {
            return "visitor $this->name";
        }

        public function finalize(): void
        {
            echo "This is no finaliser\n";
        }
    }

    [$bo, $al] = [new Visitor('Bo'), new class ('Al') extends Visitor {
    }];
    $queue = new ArrayList([$bo, $al]);
    $queue->sort(null);
    show("$queue", jnibridge_to_php($queue) === [$al, $bo], $queue->indexOf($bo), $queue[0] === $al);
    show(Named::introduce($bo), $al->greet(), Visitor::NOBODY, Optional::empty()->orElseGet(fn () => $bo) === $bo);

    enum Keeper implements Named
    {
        case Kim;

        public function name(): string
        {
            return $this->name;
        }
    }
    show(Named::introduce(Keeper::Kim), Optional::of(Keeper::Kim)->get() === Keeper::Kim);

    final class Forwarder implements Supplier
    {
        public function __call(string $name, array $arguments): string
        {
            return "$name by __call";
        }
    }
    show(Optional::empty()->orElseGet(new Forwarder()));

    final class Misspelt implements Runnable
    {
        public function rnu(): void
        {
        }
    }
    show_thrown(fn () => Escape::run(new Misspelt()));
    show_thrown(fn () => Escape::run($order));
    PHP);
?>
--EXPECT--
"[a, bb]" true true
1 -1
true "{\"calls\":0}"
true false
Error: Call to undefined method ByLength::absent()
"[visitor Al, visitor Bo]" true 1 true
"this is Bo" "Hello, Al!" "nobody" true
"this is Kim" true
"get by __call"
JniBridge\LinkError: java.lang.Runnable.run() was called, but Misspelt does not implement it
TypeError: zoo.Escape.run(ByLength) matches no method. Candidates:
  run(java.lang.Runnable)
