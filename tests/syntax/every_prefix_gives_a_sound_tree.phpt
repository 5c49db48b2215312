--TEST--
Code that is being typed gives a whole tree at every byte
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/engine.inc';


$prefixes = 0;
foreach (array_merge(...array_values(SAMPLES)) as $sample) {
    for ($length = 0; $length <= strlen($sample); $length++, $prefixes++) {
        $tree = jnibridge_parse($code = '<?php ' . substr($sample, 0, $length), '8.5');
        $fault = range_fault($tree->root);

        // Were a part left unfinished, the statement around it would be lost.
        $wrapped = jnibridge_parse('<?php function outer() { ' . substr($sample, 0, $length), '8.5');
        if ($fault !== null || $wrapped->root->children === []) {
            echo "$code\n    ", $fault ?? 'the function is lost', "\n";
        }
    }
}
var_dump($prefixes > 4000);
?>
--EXPECT--
bool(true)
