--TEST--
A throwable is a PHP exception of its own class, with its Java members
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Error, IllegalArgumentException, IllegalStateException, RuntimeException, Throwable};
    use Java\java\util\{ArrayList, Optional};
    use Java\zoo\Escape;

    try {
        Escape::happen();
    } catch (Error | IllegalArgumentException) {
        echo "the wrong class\n";
    } catch (IllegalStateException $escape) {
        show($escape instanceof JniBridge\JavaException, $escape instanceof JniBridge\JavaObject);
        show($escape->getMessage(), $escape->javaClass, $escape->is(Throwable::class), $escape::ALARM);
        show($escape->getKeeper(), $escape->toString(), $escape->cage, $escape->line, isset($escape->cage));
        show(basename($escape->getFile()), $escape->throwable->getFile(), $escape == $escape->throwable);
        echo strtok((string) $escape, "\n"), "\n";
        show_thrown(fn () => $escape->getKeepr());
    }

    $made = new Escape('made in PHP', 5);
    $made->cage += 1;
    show(Escape::describe(fn () => throw $made), thrown(fn () => Escape::run(fn () => throw $made)) === $made);

    $wrapped = new RuntimeException('outer', $made);
    show($wrapped->getPrevious()->getMessage(), $wrapped->getCause() == $made, $wrapped->getCause() instanceof Escape);
    $late = new RuntimeException();
    $late->initCause($made);
    show($late->getMessage(), $late->throwable->getMessage(), $late->getPrevious() instanceof Escape);

    $own = new DomainException('from PHP');
    show((new RuntimeException($own))->getMessage(), (new RuntimeException('outer', $own))->getPrevious() === $own);
    show(thrown(fn () => Optional::empty()->orElseThrow(fn () => $own)) === $own);

    // One that Java returns is a value like any other, until Java throws it.
    $returned = jnibridge_jvm_class(Escape::class)->new('returned', 1);
    show("$returned", (new ArrayList([$returned]))->contains($returned));
    echo strtok((string) thrown(fn () => Optional::empty()->orElseThrow(fn () => $returned)), ':'), "\n";
    echo thrown(fn () => Escape::run(fn () => throw new JniBridge\JavaException($returned)))::class, "\n";

    for ($link = thrown(Escape::throwRing(...)), $links = 0; $link && $links < 10; $link = $link->getPrevious()) {
        $links++;
    }
    show($links);

    final class Breakout extends Escape
    {
        public function __construct(public readonly array $animals)
        {
            parent::__construct(count($animals) . ' are out', 8);
        }

        public function getKeeper(): string
        {
            return parent::getKeeper() . ' and Lee';
        }
    }

    show(Escape::describe(fn () => throw new Breakout(['owl'])));
    try {
        Escape::run(fn () => throw new Breakout(['owl', 'fox']));
    } catch (Breakout $breakout) {
        show($breakout->getMessage(), $breakout->animals, Optional::of($breakout)->get() === $breakout);
    }
    PHP);
?>
--EXPECT--
true true
"the cage is open" "zoo.Escape" true 9
"Kim" "zoo.Escape: the cage is open" 3 77 true
"script.php" "cages.txt" true
Java\zoo\Escape: the cage is open in script.php:6
JniBridge\LinkError: zoo.Escape has no method getKeepr; did you mean getKeeper?
"cage 6, kept by Kim" true
"made in PHP" true true
"" null true
"java.lang.RuntimeException: DomainException: from PHP" true
true
"zoo.Escape: returned" true
Java\zoo\Escape
Java\zoo\Escape
2
"cage 8, kept by Kim and Lee"
"2 are out" ["owl","fox"] true
