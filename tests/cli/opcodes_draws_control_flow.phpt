--TEST--
The opcodes command writes DOT that Graphviz renders, with the user's text as text
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$code = <<<'PHP'
    <?php function f($a) {
        switch ($a) { case 'x"];y': case '\N&lt;': return 1; }
        while ($a) { try { echo 2; } catch (E) { } }
    }
    PHP;
$dot = run_command(['opcodes', '--dot', '--function', 'f', '-'], "$code // \xE9")['output'];
$picture = run_program(['dot', '-Tsvg'], $dot);
var_dump($picture['status'], $picture['errors']);

preg_match_all('~class="edge">.*?</g>~s', $picture['output'], $edges);
foreach ($edges[0] as $edge) {
    $text = trim(preg_replace('/\s+/', ' ', html_entity_decode(strip_tags(substr($edge, strlen('class="edge">'))))));
    $lines[] = $text . (str_contains($edge, 'dasharray') ? ' (exception)' : '');
}
sort($lines, SORT_NATURAL);
echo implode("\n", $lines), "\n";

$long = run_command(['opcodes', '--dot', '-'], '<?php ' . str_repeat("echo \$a, 'some text';\n", 600))['output'];
var_dump(run_program(['dot', '-Tplain'], $long)['errors']);
?>
--EXPECT--
int(0)
string(0) ""
f0_0->f0_1 other type
f0_0->f0_4 "x\"];y", "\\N&lt;"
f0_0->f0_5 default
f0_1->f0_2 false
f0_1->f0_4 true
f0_2->f0_3 false
f0_2->f0_4 true
f0_3->f0_5
f0_5->f0_8
f0_6->f0_7 (exception)
f0_6->f0_8
f0_7->f0_8 caught
f0_8->f0_6 true
f0_8->f0_9 false
string(0) ""
