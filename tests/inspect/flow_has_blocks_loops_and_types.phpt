--TEST--
Flow adds blocks, edges, reachability, loops, handlers and types
--FILE--
<?php
function show_blocks(string $body): void
{
    echo "$body\n";
    foreach (jnibridge_opcodes("<?php function f(\$a) { $body }", flow: true)[1]['blocks'] as $number => $block) {
        echo "  $number ", json_encode(array_values($block)), "\n";
    }
}

function show_return_type(string $function): void
{
    echo json_encode(array_column(jnibridge_opcodes("<?php $function", flow: true), 'return_type', 'name')['f']), "\n";
}

show_blocks('while ($a) { while ($a[0]) { echo 1; } } return; echo 2;');
show_blocks('while (true) { try { return $a[0]; } catch (E) { echo 1; } }');
show_blocks('return match ($a) { 1, 2 => 3, 4 => 5 };');

show_return_type('function f(int $a) { return $a + 1; }');
show_return_type('function f($a) { return strlen($a) & 7; }');
show_return_type('function f($a) { return $a ? new ArrayObject() : null; }');
show_return_type('function f(float $a) { return [$a, "b"]; }');
show_return_type('function g(): bool {} function f() { return g(); }');
show_return_type('function f() { throw new Error(); }');
show_return_type('function f() { try { return 1; } finally {} }');
show_return_type('function f($a) { $b = 1; extract($a); return $b; }');

$opcodes = jnibridge_opcodes('<?php function f(string $s) { $a = $s . $b; }', flow: true)[1]['opcodes'];
foreach ($opcodes as $opcode) {
    echo $opcode['name'], ' ', json_encode($opcode['types']), "\n";
}
?>
--EXPECT--
while ($a) { while ($a[0]) { echo 1; } } return; echo 2;
  0 [0,2,[4],[],null,true,null,false]
  1 [2,1,[3],[4],null,true,4,true]
  2 [3,1,[3],[3],null,true,3,false]
  3 [4,2,[2,4],[1,2],null,true,3,false]
  4 [6,1,[1,5],[0,3],null,true,4,false]
  5 [7,1,[],[4],null,true,null,false]
  6 [8,2,[],[],null,false,null,false]
while (true) { try { return $a[0]; } catch (E) { echo 1; } }
  0 [0,2,[5],[],null,true,null,false]
  1 [2,2,[],[5],3,true,5,false]
  2 [4,1,[5],[],3,false,null,true]
  3 [5,1,[4],[],null,true,5,false]
  4 [6,1,[5],[3],null,true,5,false]
  5 [7,1,[1],[0,2,4],null,true,5,false]
  6 [8,1,[],[],null,false,null,true]
return match ($a) { 1, 2 => 3, 4 => 5 };
  0 [0,2,[2,3,1],[],null,true,null,false]
  1 [2,1,[],[0],null,true,null,true]
  2 [3,2,[4],[0],null,true,null,false]
  3 [5,2,[4],[0],null,true,null,false]
  4 [7,1,[],[2,3],null,true,null,false]
  5 [8,1,[],[],null,false,null,true]
"int|float"
"int<0, 7>"
"ArrayObject|null"
"array<float|string>"
"bool"
"never"
null
null
RECV {"result":"string","op1":null,"op2":null,"assigned":null}
CONCAT {"result":"string","op1":"string","op2":"undefined","assigned":null}
ASSIGN {"result":null,"op1":"undefined","op2":"string","assigned":"string"}
RETURN {"result":null,"op1":null,"op2":null,"assigned":null}
