--TEST--
Each run of a seeded random function follows the edges of its graph, whose loops and reachable blocks agree with them
--FILE--
<?php
require __DIR__ . '/flow.inc';
require __DIR__ . '/random_function.inc';

function mark(int $number): void
{
    $GLOBALS['trace'][] = $number;
    if (mt_rand(0, 9) === 0) {
        throw new Exception();
    }
}

function coin(): bool
{
    return (bool) mt_rand(0, 1);
}

function spend(): void
{
    if (--$GLOBALS['budget'] < 0) {
        throw new Error();
    }
}

/** The marks that may come first from a block on, if `$rest` are those that it still has. */
function next_marks(array $blocks, array $marks, int $number, array $rest, array &$seen = []): array
{
    $found = array_slice($rest, 0, 1);
    foreach ($rest ? array_filter([$blocks[$number]['handler']]) : ways_out($blocks[$number]) as $next) {
        if (!isset($seen[$next])) {
            $seen[$next] = true;
            array_push($found, ...next_marks($blocks, $marks, $next, $marks[$next], $seen));
        }
    }

    return $found;
}

/** The marks that may follow each mark, and under 0 those that may start a run. */
function followers(array $function): array
{
    $marks = [];
    foreach (array_keys($function['blocks']) as $number) {
        $sends = array_filter(block_opcodes($function, $number), fn ($each) => str_starts_with($each['name'], 'SEND'));
        $marks[$number] = array_column(array_column($sends, 'op1'), 'value');
    }
    $followers = [next_marks($function['blocks'], $marks, 0, $marks[0])];
    foreach ($marks as $number => $own) {
        foreach ($own as $index => $mark) {
            $followers[$mark] = next_marks($function['blocks'], $marks, $number, array_slice($own, $index + 1));
        }
    }

    return $followers;
}

/** The optimizer sometimes moves the start of a try before an earlier one's, and so changes what the code does. */
function has_regions_in_order(array $function): bool
{
    $starts = $sorted = array_column($function['try_regions'], 'try');
    sort($sorted);

    return $starts === $sorted;
}

function run(Closure $function): array
{
    [$GLOBALS['trace'], $GLOBALS['budget']] = [[], 20];
    try {
        $function();
    } catch (Throwable) {
    }

    return $GLOBALS['trace'];
}

mt_srand(1);
$steps = $dead = 0;
for ($round = 0; $round < (getenv('FUNCTIONS') ?: 300); $round++) {
    $body = (new RandomFunction())->body();
    try {
        $functions = [flow_of($body), flow_of($body, true)];
    } catch (CompileError) {
        continue;
    }
    $closure = @eval("return function (\$a = 0, \$b = 0) { $body };");
    $traces = array_map(fn () => run($closure), range(1, 20));
    $dead += count(written_dead_code($functions[0]));
    foreach (array_filter($functions, has_regions_in_order(...)) as $function) {
        graph_is_consistent($function['blocks']) || exit("The graph is at odds with itself:\n$body");
        $followers = followers($function);
        foreach ($traces as $trace) {
            foreach ($trace as $index => $mark) {
                in_array($mark, $followers[$trace[$index - 1] ?? 0]) || exit("No edge leads to mark $mark:\n$body");
                $steps++;
            }
        }
    }
}
var_dump($steps > 5000, $dead > 1000);
?>
--EXPECT--
bool(true)
bool(true)
