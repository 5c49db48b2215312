--TEST--
Syntax is taken from the version that brought it, and refused before
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/engine.inc';


$versions = array_keys(SAMPLES);
foreach (SAMPLES as $since => $samples) {
    foreach ($samples as $sample) {
        $taking = array_filter($versions, fn ($version) => jnibridge_parse("<?php $sample", $version)->errors === []);
        if (array_values($taking) !== array_slice($versions, array_search($since, $versions))) {
            echo implode(' ', $taking), ": $sample\n";
        }
        echo engine_difference("<?php $sample");
    }
}
echo implode(' ', $versions), "\n";
?>
--EXPECT--
7.4 8.0 8.1 8.2 8.3 8.4 8.5
