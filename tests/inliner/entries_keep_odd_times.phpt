--TEST--
An entry keeps a date that does not exist, and a time that the process's zone skips
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

function with_time(string $zip, int $time): string
{
    return str_replace(pack('V', ZIP_TIME), pack('V', $time), $zip);
}

/** Whether every entry has the time, in its header and in the directory. */
function has_time(string $zip, int $time): bool
{
    $entries = zip_entries($zip);
    $headers = preg_match_all('/PK\x03\x04.{6}' . preg_quote(pack('V', $time), '/') . '/s', $zip);
    return array_unique(array_column($entries, 'time')) === [$time] && $headers === count($entries);
}

function inlined_in_new_york(string $name, string $bytes): string
{
    $path = write_file(temporary_folder() . "/$name", $bytes);
    $code = "echo count(jnibridge_inline_accessors(['$path' => '$path'])['removed_classes']) ? '' : 'none removed';";
    echo run_php($code, environment: ['TZ' => 'EST5EDT,M3.2.0,M11.1.0'])['output'];
    return file_get_contents($path);
}

$entries = compiled(['Marked' => 'class Marked { static class A { private A() { } } Object a = new A(); }']);
$entries = ['empty/' => ''] + $entries + ['last.txt' => 'text'];

foreach (['skipped' => ZIP_TIME, 'zero' => 0, '30 February' => (41 << 25) | (2 << 21) | (30 << 16)] as $kind => $time) {
    $jar = with_time(zip_bytes($entries), $time);
    $aar = zip_bytes(['AndroidManifest.xml' => '<manifest/>', 'classes.jar' => $jar]);
    echo "$kind: ", json_encode([
        has_time(inlined_in_new_york('plain.jar', $jar), $time),
        has_time(inlined_in_new_york('script.jar', "#!/bin/sh\n$jar"), $time),
        has_time(zip_contents(inlined_in_new_york('library.aar', $aar))['classes.jar'], $time),
    ]), "\n";
}
?>
--EXPECT--
skipped: [true,true,true]
zero: [true,true,true]
30 February: [true,true,true]
