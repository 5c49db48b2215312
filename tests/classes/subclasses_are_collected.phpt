--TEST--
Instances of PHP subclasses and implementations go once both sides have dropped them
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Runnable, RuntimeException};
    use Java\java\util\ArrayList;

    ini_set('memory_limit', '64M');

    final class Bag extends ArrayList
    {
        public mixed $other = null;
    }

    final class Job implements Runnable
    {
        public mixed $other = null;
    }

    final class Trouble extends RuntimeException
    {
        public mixed $other = null;
    }

    final class Noisy extends ArrayList
    {
        public function __destruct()
        {
            echo "destroyed with {$this->size()}\n";
        }
    }

    $kept = new ArrayList();
    $references = [];
    foreach ([Bag::class, Job::class, Trouble::class] as $class) {
        $kept->add(new $class());
        $object = new $class();
        $object->other = [$object, new ArrayList([$object])];
        $references[] = WeakReference::create($object);
    }
    unset($object);
    new Noisy([1, 2]);
    gc_collect_cycles();
    gc_collect_cycles();
    show(array_map(fn ($reference) => $reference->get() === null, $references));
    show(array_map(get_class(...), [...$kept]));

    // Together they would take three times the limit.
    for ($i = 0; $i < 20000; $i++) {
        $bag = new Bag();
        $bag->other = str_repeat('x', 10000 + $i % 2);
    }
    echo "done\n";
    PHP);
?>
--EXPECT--
destroyed with 2
[true,true,true]
["Bag","Job","Trouble"]
done
