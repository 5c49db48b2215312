--TEST--
The table holds the same tree, in pre-order
--FILE--
<?php
require __DIR__ . '/table.inc';
require __DIR__ . '/samples.inc';

foreach (jnibridge_ast_table("<?php echo 1 +\nf('a');") as $column => $cells) {
    echo $column, ': ', json_encode($cells), "\n";
}
$sources = [...array_map(file_get_contents(...), sample_files()), '', '<?php ' . str_repeat('$a;', 5000)];
var_dump(count($sources) > 100, array_keys(array_map(table_matches_tree(...), $sources), false));
?>
--EXPECT--
kind: ["AST_STMT_LIST","AST_ECHO","AST_BINARY_OP","AST_ZVAL","AST_CALL","AST_NAME","AST_ZVAL","AST_ARG_LIST","AST_ZVAL"]
flags: [[],[],["BINARY_ADD"],[],[],["NAME_NOT_FQ"],[],[],[]]
line: [1,1,1,1,2,2,2,2,2]
parent: [-1,0,1,2,2,4,5,4,7]
role: [0,0,"expr","left","right","expr","name","args",0]
value: [null,null,null,1,null,null,"f",null,"a"]
bool(true)
array(0) {
}
