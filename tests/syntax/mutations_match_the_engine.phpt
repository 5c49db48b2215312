--TEST--
Damaged code has an error exactly when the engine finds one, and otherwise its tree
--EXTENSIONS--
tokenizer
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/engine.inc';


mt_srand(1);
$files = corpus_files();
$verdicts = [];
for ($i = 0; $i < 6000; $i++) {
    $code = $i % 4 ? seeded_mutation($files) : '<?php ' . nested_string(2) . ';';
    $difference = engine_difference($code, $is_valid);
    $verdicts[] = (int) $is_valid;
    if ($difference !== null) {
        echo json_encode($code, JSON_INVALID_UTF8_SUBSTITUTE), "\n$difference\n";
    }
}
echo min(array_count_values($verdicts)) > 1000 ? 'many' : 'few', " of each verdict\n";
?>
--EXPECT--
many of each verdict
