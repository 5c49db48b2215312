--TEST--
Seeded mutations of every construct give a result or an error, the same from each function
--FILE--
<?php
require __DIR__ . '/samples.inc';
require __DIR__ . '/table.inc';

mt_srand(1);
$sources = array_map(fn ($file) => jnibridge_tokens(file_get_contents($file)), syntax_files());
$outcomes = ['compiled' => 0, 'ParseError' => 0, 'CompileError' => 0];
for ($round = 0; $round < (getenv('MUTATIONS') ?: 450); $round++) {
    $tokens = $sources[$round % count($sources)];
    do {
        $target = array_rand($tokens);
        $other = $tokens[array_rand($tokens)];
    } while ($tokens[$target] === $other || (mt_rand(0, 20) && $tokens[$target][0] !== $other[0]));
    $tokens[$target] = $other;
    $code = implode(array_map(fn ($token) => is_array($token) ? $token[1] : $token, $tokens));

    $last = array_slice(jnibridge_lint($code), -1)[0] ?? null;
    try {
        table_matches_tree($code) || print "the table differs in round $round\n";
        jnibridge_opcodes($code, (bool) mt_rand(0, 1), true);
        $outcomes['compiled']++;
    } catch (CompileError $error) {
        $outcomes[$error::class]++;
        if (($last['severity'] ?? null) !== 'error') {
            echo "lint misses in round $round: {$error->getMessage()}\n";
        }
    }
}
var_dump(min($outcomes) > 0);
?>
--EXPECT--
bool(true)
