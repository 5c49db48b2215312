--TEST--
Both runtimes take jars from a phar, and the host a library too
--SKIPIF--
<?php
if (!extension_loaded('phar') && !is_file(PHP_EXTENSION_DIR . '/phar.so')) {
    die('skip only on a PHP that has phar');
}
?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$folder = temporary_folder();
$run = function (string $code, array $settings = []) use ($folder): void {
    $settings += ['auto_prepend_file' => __DIR__ . '/shipping.inc', 'sys_temp_dir' => $folder, 'phar.readonly' => 0];
    $result = run_php("\$folder = '$folder'; $code", $settings, ['phar']);
    echo str_replace($folder, 'FOLDER', $result['output'] . $result['errors']);
};

$run(<<<'PHP'
    foreach (['one', 'two'] as $version) {
        $jar = fn (array $entries) => file_get_contents(write_jar("$folder/scratch.jar", $entries));
        $phar = new Phar("$folder/$version.phar");
        $phar['lib/app.jar'] = $jar(manifest('Class-Path: ../more/needed.jar') + class_files(['App' => $version]));
        $phar['lib/other.jar'] = $jar(class_files(['Oth' => 'other']) + ['libinner.so' => marked_library('in a jar')]);
        $phar['more/needed.jar'] = $jar(class_files(['Nee' => 'needed']));
        $phar['libmarked.so'] = marked_library('in the phar');
        $phar->compressFiles(extension_loaded('zlib') ? Phar::GZ : Phar::NONE);
    }
    copy("$folder/one.phar", "$folder/app.phar");
    PHP);

foreach (RUNTIMES as $runtime) {
    $run("\$runtime = '$runtime';" . <<<'PHP'
        use_class_path($runtime, ["phar://$folder/one.phar/lib/*"]);
        use_class_path($runtime, ["phar://$folder/app.phar/lib/app.jar"]);
        echo json_encode(array_map(fn ($name) => version_of($runtime, $name), ['App', 'Oth', 'Nee'])), "\n";
        show_thrown(fn () => use_class_path($runtime, ["phar://$folder/one.phar/absent.jar"]));
        show_thrown(fn () => use_class_path($runtime, ["phar://$folder/one.phar/lib"]));
        PHP);
}
$run('echo version_of("embedded", "App"), "\n";', ['jnibridge.classpath' => "$folder:phar://$folder/two.phar/lib/app.jar"]);
$run('jnibridge_load_library("inner", ["phar://$folder/one.phar/lib/other.jar"]); echo declare_marked()->mark(), "\n";');
$run('jnibridge_load_library("phar://$folder/one.phar/libmarked.so"); echo declare_marked()->mark(), "\n";');
?>
--EXPECT--
["one","other","needed"]
RuntimeException: The class path entry "phar://FOLDER/one.phar/absent.jar" does not exist
RuntimeException: The class path entry phar://FOLDER/one.phar/lib is a folder in a phar; put its classes in a jar
["one","other","needed"]
JniBridge\LinkError: The class path entry "phar://FOLDER/one.phar/absent.jar" does not exist
JniBridge\LinkError: The class path entry phar://FOLDER/one.phar/lib is a folder in a phar; put its classes in a jar
two
in a jar
in the phar
