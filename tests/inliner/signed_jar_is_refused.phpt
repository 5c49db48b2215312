--TEST--
A signed jar is refused by name, unless its signature is to be stripped
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$long = str_repeat('long/', 20) . 'name.txt';
$manifest = "Manifest-Version: 1.0\r\nMain-Class: SignedJar\r\n\r\nName: kept.txt\r\nContent-Type: text/plain\r\n\r\n";
$jar = jar_of(
    ['META-INF/MANIFEST.MF' => $manifest, 'kept.txt' => 'a', $long => 'b'] + compiled(program_sources('SignedJar')),
    'signed.jar',
);
$folder = dirname($jar);
$store = ['-keystore', "$folder/keys", '-storepass', 'secret'];
output_of([jdk_tool('keytool'), '-genkeypair', ...$store, '-alias', 'key', '-keyalg', 'EC', '-dname', 'CN=test']);
output_of([jdk_tool('jarsigner'), ...$store, $jar, 'key']);

show_command(['inline', 'signed.jar', '-o', 'out.jar'], folder: $folder);
var_dump(file_exists("$folder/out.jar"));

$report = inlined($jar, stripSignature: true);
$entries = zip_contents(file_get_contents($report['jar']));
echo summary_of($report), "\n", implode(' ', preg_grep('/META/', array_keys($entries))), "\n";
var_dump($report['files'][0]['signature_stripped'], $entries['META-INF/MANIFEST.MF'] === $manifest);

[$signed, $stripped] = outputs_of([[$jar, 'SignedJar'], [$report['jar'], 'SignedJar']]);
var_dump($signed === file_get_contents(__DIR__ . '/programs/SignedJar.expected'));
echo $stripped;
?>
--EXPECTF--
! jnibridge inline: %s/signed.jar is signed (META-INF/KEY.SF), and changing a class would break the signature; remove it with --strip-signature ($stripSignature), and sign the result
exit 1
bool(false)
1 of 1 gone
META-INF/MANIFEST.MF
bool(true)
bool(true)
bool(true)
1 signed=false
