--TEST--
Jars of every layout, AARs and folders come out as they went in, but for the changed classes
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

function check(string $what, bool $holds): void
{
    echo $holds ? "$what\n" : "NOT: $what\n";
}

function rewritten(string $bytes, string $name = 'in.jar'): string
{
    return file_get_contents(inlined(write_file(temporary_folder() . "/$name", $bytes))['jar']);
}

$entries = ['META-INF/MANIFEST.MF' => "Manifest-Version: 1.0\r\n\r\n", 'empty/' => '', 'données é.txt' => 'text']
    + sample_classes() + ['../outside.txt' => 'x', '__MACOSX/._A.class' => 'attributes']
    + ['z.bin' => random_bytes(300000)];
$plain = zip_bytes($entries);
$expected = zip_contents(rewritten($plain));
check('some classes changed', count(array_diff_assoc($expected, $entries)) > 3);
check('the order is kept', array_keys($expected) === array_keys(array_intersect_key($entries, $expected)));

$folder = temporary_folder();
$input = write_file("$folder/a b/entrée.jar", $plain);
foreach ([1 => 'EST5EDT,M3.2.0,M11.1.0', 2 => 'JST-9'] as $run => $zone) {
    $command = [...php_command(), JNIBRIDGE_COMMAND, 'inline', $input, '-o', "$folder/$run.jar"];
    run_program($command, environment: ['TZ' => $zone]);
}
check('it is reproducible', file_get_contents("$folder/1.jar") === file_get_contents("$folder/2.jar"));
$before = zip_entries($plain);
$after = zip_entries(file_get_contents("$folder/1.jar"));
foreach (['time', 'attributes', 'method'] as $field) {
    check("each entry keeps its $field", array_unique(array_column($after, $field)) === [$before['z.bin'][$field]]);
}
$untouched = array_filter($after, fn ($entry, $name) => $entry['content'] === $entries[$name], ARRAY_FILTER_USE_BOTH);
check('untouched entries are copied raw', $untouched === array_intersect_key($before, $untouched));
check('the input is unharmed', file_get_contents($input) === $plain);

$stored = rewritten(zip_bytes($entries, stored: true));
check('stored entries stay stored', array_unique(array_column(zip_entries($stored), 'method')) === [0]);
check('and have the same content', zip_contents($stored) === $expected);
check('Zip64 is read', zip_contents(rewritten(zip_bytes($entries, zip64: true))) === $expected);

$script = "#!/bin/sh\nexec java -jar \"\$0\" \"\$@\"\n";
foreach (['put in front' => 0, 'that the offsets allow for' => strlen($script)] as $how => $origin) {
    foreach ([false, true] as $zip64) {
        $result = rewritten($script . zip_bytes($entries, zip64: $zip64, origin: $origin));
        $inFront = str_starts_with($result, "{$script}PK\3\4");
        check("a script $how stays", $inFront && zip_contents($result) === $expected);
    }
}
$name = array_key_first(sample_classes());
$twice = zip_bytes($entries + ['again' => ['name' => $name, 'content' => $entries[$name]]]);
check('a name may occur twice', substr_count(rewritten($twice), $name) === 4);
check('a jar with nothing to do is copied', rewritten($none = zip_bytes(['a.txt' => 'a'])) === $none);
check('and so is an empty one', rewritten($none = zip_bytes([])) === $none);

$half = array_slice($entries, 0, 12);
$aar = ['AndroidManifest.xml' => '<manifest/>', 'classes.jar' => zip_bytes($half)]
    + ['libs/more.jar' => zip_bytes(array_slice($entries, 12)), 'assets/data.jar' => $plain];
$result = zip_contents(rewritten(zip_bytes($aar), 'library.aar'));
$together = zip_contents($result['classes.jar']) + zip_contents($result['libs/more.jar']);
check("an AAR's jars are one program", $together === $expected);
check('and its assets are left alone', $result['assets/data.jar'] === $plain);

echo "-- in place\n";
chmod($input, 0750);
symlink($input, "$folder/link.jar");
$reader = fopen($input, 'r');
jnibridge_inline_accessors(["$folder/link.jar" => "$folder/link.jar"]);
clearstatcache();
check('the file is replaced', zip_contents(file_get_contents($input)) === $expected);
check('a reader still has the old one', stream_get_contents($reader) === $plain);
check('the link and the mode stay', is_link("$folder/link.jar") && (fileperms($input) & 0777) === 0750);

echo "-- folders\n";
$files = sample_classes() + ['notes/é.txt' => 'text'];
foreach ($files as $name => $bytes) {
    write_file("$folder/classes/$name", $bytes);
}
$wanted = array_intersect_key($expected, $files) + ['notes/é.txt' => 'text'];
$other = jar_of(['a.txt' => 'a']);
foreach (["a new", "an old"] as $age) {
    jnibridge_inline_accessors(["$folder/classes/" => "$folder/deep/out/", $other => "$folder/other.jar"]);
    check("$age output folder has the classes", folder_contents("$folder/deep/out") == $wanted);
}
check('the input is unharmed', folder_contents("$folder/classes") == $files);
jnibridge_inline_accessors(["$folder/classes" => "$folder/classes"]);
check('in place too', folder_contents("$folder/classes") == $wanted);
echo implode(' | ', scandir($folder)), "\n";
?>
--EXPECT--
some classes changed
the order is kept
it is reproducible
each entry keeps its time
each entry keeps its attributes
each entry keeps its method
untouched entries are copied raw
the input is unharmed
stored entries stay stored
and have the same content
Zip64 is read
a script put in front stays
a script put in front stays
a script that the offsets allow for stays
a script that the offsets allow for stays
a name may occur twice
a jar with nothing to do is copied
and so is an empty one
an AAR's jars are one program
and its assets are left alone
-- in place
the file is replaced
a reader still has the old one
the link and the mode stay
-- folders
a new output folder has the classes
an old output folder has the classes
the input is unharmed
in place too
. | .. | 1.jar | 2.jar | a b | classes | deep | link.jar | other.jar
