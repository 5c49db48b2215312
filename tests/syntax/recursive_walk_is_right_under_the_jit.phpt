--TEST--
A recursive walk over children is right under the tracing JIT
--EXTENSIONS--
opcache
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$script = write_file(temporary_folder() . '/walk.php', <<<'PHP'
    <?php
    function visit(object $node): int
    {
        $sum = $node->kind === 'AST_METHOD_CALL' ? $node->start : 0;
        foreach ($node->children as $child) {
            if ($child !== null) {
                $sum += visit($child);
            }
        }
        return $sum;
    }
    $wrong = 0;
    foreach (glob('/usr/share/php/Symfony/Component/Console/*/*.php') as $count => $path) {
        $tree = jnibridge_parse(file_get_contents($path));
        $wrong += visit($tree->root) !== array_sum(array_column($tree->find('AST_METHOD_CALL'), 'start'));
    }
    echo $count > 50 ? $wrong : 'too few files';
    PHP);

$settings = [
    'opcache.enable_cli' => 1,
    'opcache.file_update_protection' => 0,
    'opcache.jit_buffer_size' => '16M',
    'opcache.jit' => 'tracing',
];

// Which traces are compiled depends on when the function counts as hot.
foreach (range(5, 125, 10) as $calls) {
    $result = run_program([...php_command($settings + ['opcache.jit_hot_func' => $calls], ['opcache']), $script]);
    echo $result['output'], $result['errors'], $result['status'];
}
?>
--EXPECT--
00000000000000000000000000
