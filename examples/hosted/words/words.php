<?php

/**
 * Calls words.c through its Java class, as Words.main() does.
 * Usage: php -d jnibridge.library_path=FOLDER words.php CLASSES
 */

declare(strict_types=1);

use Jni\example\Words;
use Jni\java\lang\IllegalArgumentException;

jnibridge_load_library('words', [$argv[1] ?? '.']);

echo Words::count('one library, two runtimes'), " words\n";
Words::each('one library, two runtimes', function (string $word, int $position): void {
    echo "$position: $word\n";
});
echo implode('|', jnibridge_to_php(Words::list('one library, two runtimes'))), "\n";
try {
    Words::count(null);
} catch (IllegalArgumentException $error) {
    echo $error->getMessage(), "\n";
}
