--TEST--
Every way out of a try leads through its finally blocks, and on from their ends
--FILE--
<?php
require __DIR__ . '/flow.inc';

/** What each path echoes and how it ends. A path follows only the exceptions of `throw`, and enters no block twice. */
function paths(array $function, int $number = 0, array $seen = []): array
{
    $block = $function['blocks'][$number];
    $words = array_map(opcode_word(...), block_opcodes($function, $number));
    $text = implode(array_map(fn ($word) => "$word ", preg_grep('/^([a-z]+|RETURN|THROW)$/', $words)));
    $paths = [];
    foreach ($block['successors'] ?: (end($words) === 'RETURN' ? [] : ways_out($block)) as $next) {
        $rests = in_array($next, $seen) ? ['again'] : paths($function, $next, [...$seen, $number]);
        array_push($paths, ...array_map(fn ($rest) => $text . $rest, $rests));
    }

    return array_unique($paths ?: [$text]);
}

function show(string $body): void
{
    $function = flow_of($body);
    $headers = array_unique(array_filter(array_column($function['blocks'], 'loop'), is_int(...)));
    $dead = implode(' ', array_map(opcode_word(...), written_dead_code($function)));
    echo "$body\n  ", implode(' | ', array_map(trim(...), paths($function))), "\n";
    echo '  loops: ', count($headers), ', dead: ', $dead ?: 'none', "\n";
}

show('try { echo "work"; } finally { echo "tidy"; } echo "after";');
show('try { return $a; } finally { echo "tidy"; } echo "after";');
show('while (true) { try { break; } finally { echo "tidy"; } echo "rest"; } echo "after";');
show('foreach ($a as $b) { try { continue; } finally { echo "tidy"; } echo "rest"; }');
show('try { goto out; } finally { echo "tidy"; } echo "rest"; out: echo "after";');
show('try { goto in; echo "rest"; in: } finally { echo "tidy"; }');
show('try { throw $a; } finally { echo "tidy"; } echo "after";');
show('try { try { throw $a; } finally { echo "tidy"; } } catch (E) { echo "caught"; }');
show('try { throw $a; } catch (E) { return; } finally { echo "tidy"; } echo "after";');
show('try { try { return; } finally { echo "inner"; } } finally { echo "outer"; }');
show('try { return; } finally { try { echo "work"; } finally { echo "inner"; } echo "outer"; }');
show('try { return 1; } finally { echo "tidy"; return 2; }');
show('try { echo "work"; } finally { while (true) {} } echo "after";');
show('try { if ($a) { return; } } finally { echo "tidy"; } echo "after";');

echo "\nThe return has left the try, and so has no handler:\n";
$function = flow_of('try { return; } finally { echo "tidy"; }');
foreach ($function['blocks'] as $number => $block) {
    echo "$number ", implode(' ', array_map(opcode_word(...), block_opcodes($function, $number))), ' ';
    echo json_encode([$block['successors'], $block['predecessors'], $block['handler'], $block['reachable']]), "\n";
}
?>
--EXPECT--
try { echo "work"; } finally { echo "tidy"; } echo "after";
  work tidy after RETURN
  loops: 0, dead: none
try { return $a; } finally { echo "tidy"; } echo "after";
  tidy RETURN
  loops: 0, dead: after
while (true) { try { break; } finally { echo "tidy"; } echo "rest"; } echo "after";
  tidy after RETURN
  loops: 0, dead: rest
foreach ($a as $b) { try { continue; } finally { echo "tidy"; } echo "rest"; }
  RETURN | tidy again
  loops: 1, dead: rest
try { goto out; } finally { echo "tidy"; } echo "rest"; out: echo "after";
  tidy after RETURN
  loops: 0, dead: rest
try { goto in; echo "rest"; in: } finally { echo "tidy"; }
  tidy RETURN
  loops: 0, dead: rest
try { throw $a; } finally { echo "tidy"; } echo "after";
  THROW tidy
  loops: 0, dead: after
try { try { throw $a; } finally { echo "tidy"; } } catch (E) { echo "caught"; }
  THROW tidy caught RETURN
  loops: 0, dead: none
try { throw $a; } catch (E) { return; } finally { echo "tidy"; } echo "after";
  THROW tidy RETURN
  loops: 0, dead: after
try { try { return; } finally { echo "inner"; } } finally { echo "outer"; }
  inner outer RETURN
  loops: 0, dead: none
try { return; } finally { try { echo "work"; } finally { echo "inner"; } echo "outer"; }
  work inner outer RETURN
  loops: 0, dead: none
try { return 1; } finally { echo "tidy"; return 2; }
  tidy RETURN
  loops: 0, dead: none
try { echo "work"; } finally { while (true) {} } echo "after";
  work again
  loops: 1, dead: after
try { if ($a) { return; } } finally { echo "tidy"; } echo "after";
  tidy RETURN | tidy after RETURN
  loops: 0, dead: none

The return has left the try, and so has no handler:
0 RECV RECV [[1],[],null,true]
1 FAST_CALL [[5],[0],5,true]
2 RETURN [[],[6],null,true]
3 FAST_CALL [[5],[],5,false]
4 JMP [[7],[],null,false]
5 tidy [[6],[1,3],null,true]
6 FAST_RET [[2],[5],null,true]
7 RETURN [[],[4],null,false]
