--TEST--
A comment belongs to the outermost node that starts at the next token
--FILE--
<?php
$tree = jnibridge_parse(<<<'PHP'
    <?php
    // first
    /** second */
    $a = /* value */ 1 + 2;
    # class
    #[A] /* inside */ class B {
        /** method */
        public function c(/* parameter */ int $d) {
            // branch
            if ($d) /* body */ e();
            // last
        }
    }
    switch ($a) { /* case */ case 1: /* statement */ f(); }
    // end
    PHP);
$show = function ($node) use (&$show) {
    foreach ($node->comments as $comment) {
        echo "$comment->kind $comment->text => $node->kind\n";
    }
    array_map($show, array_filter($node->children));
};
$show($tree->root);
echo count($tree->comments), ' ', count($tree->find('AST_COMMENT', 'AST_DOC_COMMENT')), "\n";
echo implode(' ', array_column($tree->find('AST_METHOD')[0]->find('AST_COMMENT', 'AST_CALL'), 'text')), "\n";
echo implode(' ', array_column(jnibridge_parse("<?php yield /* a */ // b\n from c();", '8.3')->comments, 'text')), "\n";
echo count(jnibridge_parse("<?php a(1, 2, 3, <<<NEVER_CLOSED\n" . str_repeat('/**/ ', 500))->comments), "\n";
var_dump($tree->comments[0]->parent, $tree->comments[0]->comments, $tree->comments[0]->children);
?>
--EXPECT--
AST_COMMENT // first => AST_ASSIGN
AST_DOC_COMMENT /** second */ => AST_ASSIGN
AST_COMMENT /* value */ => AST_BINARY_OP
AST_COMMENT # class => AST_CLASS
AST_DOC_COMMENT /** method */ => AST_METHOD
AST_COMMENT /* parameter */ => AST_PARAM
AST_COMMENT // branch => AST_IF
AST_COMMENT /* body */ => AST_CALL
AST_COMMENT /* case */ => AST_SWITCH_CASE
AST_COMMENT /* statement */ => AST_CALL
13 13
/* parameter */ // branch /* body */ e() // last
/* a */ // b
500
NULL
array(0) {
}
array(0) {
}
