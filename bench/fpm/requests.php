<?php

/** Whole requests to a warm FPM worker over a Unix socket, beside the same work done without jnibridge. */

declare(strict_types=1);

namespace JniBridge\Bench;

use JniBridge\Tests\Fpm\Pool;

require __DIR__ . '/../harness.php';
require __DIR__ . '/many_classes.inc';
require __DIR__ . '/requests.inc';

const LZ4 = 'jnibridge_load_library("lz4-java", ["/usr/share/java/lz4-java.jar"]);
    use Jni\net\jpountz\xxhash\XXHashJNI;';
const CLASSES_LIMIT_NANOSECONDS = 100_000;
const XXHASH = '$hash = FFI::cdef("int XXH32(const char *, size_t, int);", "libxxhash.so.0");';

$pool = new Pool(['opcache.jit' => jit_is_on() ? 'tracing' : 'disable', 'ffi.enable' => 1], [], ['ffi']);
$empty = requests($pool, '');

$loop = static fn (int $calls): string => "for (\$i = 0; \$i < $calls; \$i++)";
$compareHashes = static fn (int $calls, string $remark = '') => compare(
    "FPM request: load lz4, XXH32 × $calls$remark",
    requests($pool, LZ4 . $loop($calls) . 'XXHashJNI::XXH32("0123456789abcdef", 0, 16, 0);'),
    'FFI::cdef and calls',
    requests($pool, XXHASH . $loop($calls) . '$hash->XXH32("0123456789abcdef", 16, 0);'),
);

$compareHashes(1);
$compareHashes(1000);
foreach ([1, 1000] as $calls) {
    compare(
        "FPM request: JVM Math.max × $calls",
        requests($pool, $loop($calls) . 'Java\java\lang\Math::max($i, 7);'),
        'an empty request',
        $empty,
    );
}
// The JVM's threads make the host take its lock.
$compareHashes(1000, ', in a worker that has a JVM');
compare(
    'FPM request: sort 100 strings on the JVM with a PHP comparator',
    requests($pool, '$list = new Java\java\util\ArrayList(str_split(str_repeat("qwertyu", 100), 7));
        $list->sort(fn ($left, $right) => strcmp($left, $right));
        jnibridge_to_php($list);'),
    'an empty request',
    $empty,
);

$oneCall = requests($pool, 'Java\java\lang\Math::max(1, 7);');
[$byPhpClasses, $byJavaClasses, $least, $once] = best_times(
    requests($pool, uses_of_php_classes()),
    requests($pool, uses_of_java_classes()),
    $oneCall,
    requests($pool, 'jnibridge_jvm_once("list", fn () => new Java\java\util\ArrayList());'),
);
report('FPM request: use 30 classes', $byPhpClasses, 'through jnibridge_jvm_class()', $byJavaClasses);
report('What they add to a request with one call', $byPhpClasses - $least, 'limit', CLASSES_LIMIT_NANOSECONDS, 1);
report('FPM request: jnibridge_jvm_once(), made earlier', $once, 'a request with one call', $least);
