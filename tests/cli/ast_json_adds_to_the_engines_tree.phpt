--TEST--
ast --json is the result of jnibridge_ast with ranges and names added, and has that shape for any version
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

function json_tree(string $code, string ...$options): array
{
    return json_decode(run_command(['ast', '--json', ...$options, '-'], $code)['output'], true, 10_000);
}

function without(array $keys, mixed $node): mixed
{
    if (!is_array($node)) {
        return $node;
    }
    $node['children'] = array_map(fn ($child) => without($keys, $child), $node['children']);

    return array_diff_key($node, array_flip($keys));
}

$code = file_get_contents(__DIR__ . '/../inspect/fixtures/syntax_8_2.inc');
foreach ([$code, "<?php echo 'a' . 'b', [\n\n1];"] as $each) {
    var_dump(without(['range', 'resolved_name'], json_tree($each)) === jnibridge_ast($each));
}

$code = "<?php namespace A;\nfunction f() {\n[, \$b] = new B; }";
var_dump(json_tree($code, '--php', '8.0') === json_tree($code));
echo json_encode(json_tree($code)['children'][1]['range']), "\n";
echo json_encode(json_tree($code, '--php', '7.4')['children'][1]['resolved_name']), "\n";
show_command(['ast', '--json', '-'], '<?php echo;');
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
{"start":19,"end":51,"line":2,"column":1,"end_line":3,"end_column":18}
"A\\f"
{"kind":"AST_STMT_LIST","flags":[],"line":1,"children":[{"kind":"AST_ECHO","flags":[],"line":1,"children":{"expr":{"kind":"AST_ERROR","flags":[],"line":1,"children":[],"range":{"start":10,"end":10,"line":1,"column":11,"end_line":1,"end_column":11}}},"range":{"start":6,"end":11,"line":1,"column":7,"end_line":1,"end_column":12}}],"range":{"start":0,"end":11,"line":1,"column":1,"end_line":1,"end_column":12}}
! standard input:1:11: error: Unexpected ";"; expected an expression
!       1 | <?php echo;
!         |           ^
exit 1
