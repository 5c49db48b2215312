<?php

/** Calls words.c, which registers its methods from JNI_OnLoad. Set jnibridge.library_path to the library's folder. */

declare(strict_types=1);

use JniBridge\JavaException;

jnibridge_declare((string) file_get_contents(__DIR__ . '/example/Words.java'));
jnibridge_load_library('words');
$words = jnibridge_class('example.Words');

echo $words->count('one library, two runtimes'), " words\n";
$words->each('one library, two runtimes', function (string $word, int $position): void {
    echo "$position: $word\n";
});
try {
    $words->count(null);
} catch (JavaException $error) {
    echo $error->getMessage(), "\n";
}
