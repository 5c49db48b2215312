--TEST--
In a dead cycle, destructors and closing calls still reach Java, and may revive it
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

class Index
{
    public static bool $revives;
    private JniBridge\JavaObject $words;

    public function __construct(private JniBridge\JavaObject $shelf)
    {
        $this->words = java('java.util.TreeSet')->new($this->compare(...));
        $this->words->add('a');
        jnibridge_auto_close($this, $this->words, 'add', 'closed');
    }

    public function __destruct()
    {
        $this->words->add('b');
        show('destructed', (string) $this->words);
        if (self::$revives) {
            $this->shelf->add($this->words);
        }
    }

    private function compare(string $left, string $right): int
    {
        if ($left === 'closed' && $right === 'a') {
            show('closing');
        }
        return $right <=> $left;
    }
}

$shelf = java('java.util.ArrayList')->new();
Index::$revives = true;
$index = WeakReference::create(new Index($shelf));
gc_collect_cycles();
show($shelf[0]->contains('a'), $index->get() !== null);
$shelf->clear();
for ($tries = 0; $tries < 100 && $index->get(); $tries++) {
    usleep(50000);
    gc_collect_cycles();
}
show($index->get());
--EXPECT--
"destructed" "[b, a]"
true true
"closing"
null
