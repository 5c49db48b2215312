<?php

/**
 * Calls words.c through its Java class, as Words.main() does.
 * Usage: php -d jnibridge.library_path=FOLDER words.php CLASSES
 */

declare(strict_types=1);

use JniBridge\JavaException;

jnibridge_load_library('words', [$argv[1] ?? '.']);
$words = jnibridge_class('example.Words');

echo $words->count('one library, two runtimes'), " words\n";
$words->each('one library, two runtimes', function (string $word, int $position): void {
    echo "$position: $word\n";
});
echo implode('|', jnibridge_to_php($words->list('one library, two runtimes'))), "\n";
try {
    $words->count(null);
} catch (JavaException $error) {
    echo $error->getMessage(), "\n";
}
