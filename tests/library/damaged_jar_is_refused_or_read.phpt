--TEST--
A jar with any one byte damaged is read or refused, and a rewrite is noticed however soon it comes
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/shipping.inc';
require __DIR__ . '/../support/zip.inc';

$folder = temporary_folder();
$outcomes = [];
$entries = manifest('Class-Path: file://x/a %2 b', ' .jar', 'Multi-Release: true') + ['META-INF/versions/9/a' => ''];
foreach ([zip_bytes($entries, stored: true), zip_bytes($entries, zip64: true)] as $kind => $bytes) {
    for ($at = 0; $at < strlen($bytes); $at++) {
        $jar = write_file("$folder/$kind-$at/a.jar", substr_replace($bytes, "\xff", $at, 1));
        // The absent entry ends the call once the jar has been read, so that hundreds do not stay open.
        $outcomes[get_debug_type(thrown(fn () => use_class_path('hosted', [$jar, "$folder/absent"])))] = true;
    }
}
ksort($outcomes);
echo implode(' ', array_keys($outcomes)), "\n";

$noticed = 0;
for ($i = 0; $i < 20; $i++) {
    use_class_path('hosted', [$jar = write_jar("$folder/quick$i.jar", ["quick$i" => 'old'])]);
    write_jar($jar, ["quick$i" => 'new']);
    $noticed += (int) (thrown(fn () => use_class_path('hosted', [$jar])) instanceof JniBridge\LinkError);
}
echo $noticed, "\n";
?>
--EXPECT--
JniBridge\FormatException RuntimeException
20
