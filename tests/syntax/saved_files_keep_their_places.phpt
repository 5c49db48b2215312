--TEST--
A byte order mark, a shebang, CRLF and CR leave offsets, lines and columns right
--FILE--
<?php
$clean = "<?php\n// é\nreturn [\n\n  'é', <<<A\n  b\n  A\n];\n";
$files = [
    'clean' => $clean,
    'BOM' => "\u{FEFF}$clean",
    'shebang' => "#!/usr/bin/env php\n$clean",
    'CRLF' => str_replace("\n", "\r\n", $clean),
    'CR' => str_replace("\n", "\r", $clean),
];
foreach ($files as $name => $code) {
    $tree = jnibridge_parse($code);
    [$array] = $tree->find('AST_ARRAY');
    $heredoc = $array->children[1]->children['value'];
    echo "$name: $array->line:$array->column-$array->endLine, $heredoc->line:$heredoc->column ";
    echo json_encode([
        $heredoc->value,
        $array->start === strpos($code, '['),
        $array->end === strrpos($code, ';'),
        $array->parent->comments[0]->text,
        $tree->rewrite([[$array, $array->text]]) === $code,
        $tree->errors,
    ]), "\n";
}
?>
--EXPECT--
clean: 3:8-8, 5:9 ["b",true,true,"\/\/ \u00e9",true,[]]
BOM: 3:8-8, 5:9 ["b",true,true,"\/\/ \u00e9",true,[]]
shebang: 4:8-9, 6:9 ["b",true,true,"\/\/ \u00e9",true,[]]
CRLF: 3:8-8, 5:9 ["b",true,true,"\/\/ \u00e9",true,[]]
CR: 3:8-8, 5:9 ["b",true,true,"\/\/ \u00e9",true,[]]
