--TEST--
Seeded damage to instructions ends in a result or an exception
--FILE--
<?php
require __DIR__ . '/damage.inc';

/** Nothing here jumps back or makes a large array, so every mutant ends soon. */
function is_bounded(string $code): bool
{
    return !preg_match('/goto|jsr|ret |catch|lookupswitch|tableswitch|ldc \d|multianewarray|sipush/', $code);
}

mt_srand(1);
$bodies = array_values(array_filter(rare_code('Mutant') + call_site_code('Mutant'), is_bounded(...)));
$plain = array_keys(array_filter(Assembly::instructions(), fn (array $instruction) => $instruction[1] === 'NONE'));
$spare = [...array_diff($plain, ['ishl', 'iushr', 'lshl', 'lushr']), ...explode(', ', implode(', ', $bodies))];

$outcomes = ['returned' => 0, 'threw' => 0];
for ($round = 0; $round < 100; $round++) {
    $code = [];
    for ($i = 0; $i < 20; $i++) {
        $lines = explode(', ', $bodies[array_rand($bodies)]);
        array_splice($lines, mt_rand(0, count($lines) - 1), mt_rand(0, 1), mt_rand(0, 4) ? [$spare[array_rand($spare)]] : []);
        $code["m$i"] = str_replace('Mutant', "Mutant$round", implode(', ', $lines));
    }
    specimen("Mutant$round", $code)->save(class_folder());
    foreach (array_keys($code) as $name) {
        try {
            jnibridge_class("Mutant$round")->$name();
            $outcomes['returned']++;
        } catch (JniBridge\JavaException | JniBridge\LinkError) {
            $outcomes['threw']++;
        }
    }
}
echo array_sum($outcomes), ' mutants, ', min($outcomes) > 200 ? 'of which many returned and many threw' : json_encode($outcomes), "\n";
?>
--EXPECT--
2000 mutants, of which many returned and many threw
