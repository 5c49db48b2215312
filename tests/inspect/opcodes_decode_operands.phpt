--TEST--
Operands are decoded: constants, variables, jumps, tables, regions and live ranges
--FILE--
<?php
function find(string $name, string $code, bool $optimize = false): void
{
    $functions = jnibridge_opcodes("<?php $code", $optimize, filename: '/a é/b.php');
    $all = array_merge(...array_column($functions, 'opcodes'));
    $opcode = $all[array_search($name, array_column($all, 'name'))];
    $parts = array_filter(array_diff_key($opcode, ['name' => 0, 'line' => 0]));
    echo $opcode['name'];
    foreach ($parts as $field => $part) {
        echo " $field=", json_encode(array_values($part), JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE);
    }
    echo "\n";
}

echo implode(' ', array_column(jnibridge_opcodes('<?php $a = "x"; echo $a != $b;')[0]['opcodes'], 'name')), "\n";
find('ASSIGN', '$a = [1.5, "k" => [true, null, "a\0b"], 7 => __FILE__];');
find('ASSIGN_OP', '$a .= $b;');
find('JMPZ', 'if ($a) echo 1;');
find('SWITCH_STRING', 'function f($s) { switch ($s) { case "a": return 1; case "b": return 2; } }');
find('MATCH', 'echo match ($a) { 1 => 2, "1" => 3 };');
find('IN_ARRAY', 'echo in_array($a, [1, "1"], true);');
find('RECV_INIT', 'function f($a = PHP_INT_SIZE * LIMIT) {}');
find('CAST', 'echo (float) $a;');
find('TYPE_CHECK', 'echo is_bool($a);');
find('INCLUDE_OR_EVAL', 'require_once $a;');
find('ISSET_ISEMPTY_CV', 'echo empty($a);');
find('FETCH_OBJ_R', 'class A { function f() { return $this->a; } }');
find('CATCH', 'try { f(); } catch (E $e) {}');
find('ECHO', 'function f() { $a = 6; echo $a * 7; }', optimize: true);

$code = "<?php\nfunction f(\$a) {\nforeach (\$a as \$b) try { echo 1; } catch (E) {} finally {}\n}";
foreach (array_diff_key(jnibridge_opcodes($code)[1], ['opcodes' => 0]) as $key => $value) {
    echo "$key: ", json_encode($value), "\n";
}
echo json_encode(array_column(jnibridge_opcodes(''), 'name')), "\n";
?>
--EXPECT--
ASSIGN IS_NOT_EQUAL ECHO RETURN
ASSIGN op1=["cv","a"] op2=["const",{"0":1.5,"k":[true,null,"a\u0000b"],"7":"/a é/b.php"}]
ASSIGN_OP op1=["cv","a"] op2=["cv","b"] extended=["keyword","CONCAT"]
JMPZ op1=["cv","a"] op2=["jump",2]
SWITCH_STRING op1=["cv","s"] op2=["table",[{"case":"a","target":7},{"case":"b","target":8}]] extended=["jump",9]
MATCH op1=["cv","a"] op2=["table",[{"case":1,"target":2},{"case":"1","target":4}]] extended=["jump",1]
IN_ARRAY result=["tmp",1] op1=["cv","a"] op2=["const",[1,"1"]] extended=["number",1]
RECV_INIT result=["cv","a"] op1=["number",1] op2=["expression","PHP_INT_SIZE * LIMIT"]
CAST result=["tmp",1] op1=["cv","a"] extended=["keyword","float"]
TYPE_CHECK result=["tmp",1] op1=["cv","a"] extended=["keyword","bool"]
INCLUDE_OR_EVAL op1=["cv","a"] extended=["keyword","require_once"]
ISSET_ISEMPTY_CV result=["tmp",1] op1=["cv","a"] flags=["empty"]
FETCH_OBJ_R result=["tmp",0] op1=["keyword","this"] op2=["const","a"]
CATCH result=["cv","e"] op1=["const","E"] flags=["last"]
ECHO op1=["const","42"]
name: "f"
line: 2
end_line: 4
flags: []
attributes: []
parameters: [{"name":"a","type":null,"flags":[],"default":null,"attributes":[]}]
declared_return_type: null
bound_variables: []
static_variables: []
variables: ["a","b"]
try_regions: [{"try":3,"catch":5,"finally":8,"finally_end":8}]
live_ranges: [{"slot":2,"kind":"loop","start":2,"end":10}]
["{main}"]
