--TEST--
Changing one token changes no other, although tokens share memory
--FILE--
<?php
$tokens = jnibridge_tokens('<?php a => b => c', names: true);
$tokens[2][1] = '_';
$tokens[3][1][0] = '-';
$tokens[1]['key'] = true;
array_push($tokens[5], ...range(1, 7));
$tokens[] = 'end';
echo json_encode($tokens), "\n";

$table = jnibridge_token_table("<?php\n;\n\n;");
$table['offset'][] = 10;
echo json_encode([$table['offset'], $table['line'], $table['id'][1]]), "\n";
echo json_encode([jnibridge_tokens(''), jnibridge_token_table('')]), "\n";
?>
--EXPECT--
[["T_OPEN_TAG","<?php ",1],{"0":"T_STRING","1":"a","2":1,"key":true},["T_WHITESPACE","_",1],["T_DOUBLE_ARROW","->",1],["T_WHITESPACE"," ",1],["T_STRING","b",1,1,2,3,4,5,6,7],["T_WHITESPACE"," ",1],["T_DOUBLE_ARROW","=>",1],["T_WHITESPACE"," ",1],["T_STRING","c",1],"end"]
[[0,6,7,9,10],[1,2,2,4],59]
[[],{"id":[],"offset":[],"line":[]}]
