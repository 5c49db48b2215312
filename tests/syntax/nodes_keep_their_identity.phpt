--TEST--
A node is one object while its tree or root is kept, and all is freed without the collector
--FILE--
<?php
gc_disable();
$code = '<?php a(b(), c());';
foreach (['tree' => fn () => jnibridge_parse($code), 'root' => fn () => jnibridge_parse($code)->root] as $name => $make) {
    $holder = $make();
    $marks = new WeakMap();
    foreach ($holder->find('AST_CALL') as $call) {
        $marks[$call] = $call->text;
    }
    unset($call);
    echo "$name: ", implode(' ', array_map(fn ($call) => $marks[$call], $holder->find('AST_CALL')));
    unset($holder);
    echo '; then ', count($marks), "\n";
}

[$outer, $inner] = jnibridge_parse($code)->find('AST_CALL');
var_dump($inner->parent->parent === $outer, $outer->parent->text);

// This destructor reads nodes while their tree lets go of them.
$tree = jnibridge_parse($code);
$marks[$tree->find('AST_ZVAL')[0]] = new class ($tree->find('AST_CALL')[0]) {
    public function __construct(private $call)
    {
    }

    public function __destruct()
    {
        $GLOBALS['late'] = $this->call->parent->find('AST_NAME');
    }
};
unset($tree);
echo implode(' ', array_column($late, 'text')), "\n";

// Nothing leads to a holder once it has begun to go.
foreach ([fn ($tree) => $tree, fn ($tree) => $tree->root] as $holder_of) {
    $holder = $holder_of(jnibridge_parse($code));
    $marks[$holder->find('AST_CALL')[0]] = new class (WeakReference::create($holder)) {
        public function __construct(private $holder)
        {
        }

        public function __destruct()
        {
            var_dump($this->holder->get());
        }
    };
    unset($holder);
}

for ($round = 0; $round < 3; $round++) {
    $before = memory_get_usage();
    for ($i = 0; $i < 200; $i++) {
        $tree = jnibridge_parse('<?php namespace A; use B; /* c */ d(new B, "e$f" ;');
        json_encode($tree) . get_object_vars($tree->root)['line'] . $tree->find('AST_NAME')[0]->resolvedName;
    }
    unset($tree);
    $growth = memory_get_usage() - $before;
}
var_dump($growth);
?>
--EXPECT--
tree: a(b(), c()) b() c(); then 0
root: a(b(), c()) b() c(); then 0
bool(true)
string(18) "<?php a(b(), c());"
a b c
NULL
NULL
int(0)
