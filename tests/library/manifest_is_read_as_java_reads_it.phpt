--TEST--
A manifest's Class-Path and Multi-Release give the same classes when hosted as on a JVM
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/shipping.inc';
require __DIR__ . '/../support/zip.inc';

$folder = temporary_folder();
write_file("$folder/real/app.jar", zip_bytes(manifest(
    'class-path: missing.jar lib/with%20space.jar lib/fol',
    " ded.jar classes/ no-slash broken.jar file:$folder/far.jar",
    '',
    'Name: shipped/',
    'Class-Path: lib/section.jar',
) + class_files(['App' => 'app']), zip64: true));
symlink("$folder/real/app.jar", "$folder/link.jar");
write_jar("$folder/real/lib/with space.jar", manifest('Class-Path: ../app.jar deep.jar') + class_files(['Spa' => 'space']));
write_jar("$folder/real/lib/deep.jar", class_files(['Dee' => 'deep', 'Ord' => 'deep']));
write_jar("$folder/real/lib/folded.jar", class_files(['Fol' => 'folded', 'Ord' => 'folded', 'App' => 'folded']));
write_jar("$folder/real/lib/section.jar", class_files(['Sec' => 'section']));
write_jar("$folder/far.jar", class_files(['Far' => 'far']));
write_file("$folder/real/broken.jar", 'no jar');
write_file("$folder/real/classes/shipped/Cla.class", current(class_files(['Cla' => 'classes'])));
write_file("$folder/real/no-slash/shipped/Nos.class", current(class_files(['Nos' => 'no slash'])));

$versions = fn (string $both, string $added) => class_files([$both => 'base'])
    + class_files([$both => 'nine', $added => 'nine'], 'META-INF/versions/9/')
    + class_files([$both => 'eleven'], 'META-INF/versions/11/')
    + class_files([$both => 'future'], 'META-INF/versions/60/');
write_jar("$folder/multi.jar", manifest('Multi-Release: TRUE') + $versions('Mul', 'New') + class_files(['Ord' => 'last']));
write_jar("$folder/plain.jar", manifest() + $versions('Pla', 'Not'));

foreach (RUNTIMES as $runtime) {
    use_class_path($runtime, ["$folder/link.jar", "$folder/multi.jar", "$folder/plain.jar"]);
    $names = ['App', 'Spa', 'Dee', 'Fol', 'Ord', 'Cla', 'Far', 'Nos', 'Sec', 'Mul', 'New', 'Pla', 'Not'];
    echo json_encode(array_map(fn ($name) => version_of($runtime, $name), $names)), "\n";
}

// A manifest does not lead out of open_basedir.
$code = "ini_set('open_basedir', '$folder/real:' . realpath(PROJECT_ROOT));
    use_class_path('hosted', ['$folder/real/app.jar']);
    echo json_encode([version_of('hosted', 'Dee'), version_of('hosted', 'Far')]);";
echo run_php($code, ['auto_prepend_file' => __DIR__ . '/shipping.inc'])['output'], "\n";
?>
--EXPECT--
["app","space","deep","folded","deep","classes","far",null,null,"eleven","nine","base",null]
["app","space","deep","folded","deep","classes","far",null,null,"eleven","nine","base",null]
["deep",null]
