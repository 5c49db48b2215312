<?php

/** What is paid once: loading the module and libraries, declaring, first calls. Each is timed in fresh processes. */

declare(strict_types=1);

namespace JniBridge\Bench;

use ZipArchive;

require __DIR__ . '/timing.inc';

const PROCESSES = 7;
const JARS = '/usr/share/java';

/** The least time, in nanoseconds, that a fresh process takes over $code, after $setup. */
function first_time(string $code, string $setup = ''): float
{
    $script = "$setup; \$start = hrtime(true); $code; echo hrtime(true) - \$start;";
    $command = implode(' ', array_map(escapeshellarg(...), php_command('-r', $script)));
    $run = static fn (): float => (float) exec($command) ?: throw new \RuntimeException("This failed: $code");
    return min(array_map($run, range(1, PROCESSES)));
}

function report_first(string $name, string $code, string $setup = ''): void
{
    print_row($name, duration(first_time($code, $setup)), '', '', '', '');
}

/** A jar of about 60 MB: z3's classes, and 30,000 other entries. */
function big_jar(string $path): string
{
    copy(JARS . '/com.microsoft.z3.jar', $path);
    $jar = new ZipArchive();
    $jar->open($path);
    for ($i = 0; $i < 30_000; $i++) {
        $name = sprintf('com/example/package%d/Class%d.class', $i % 300, $i);
        $jar->addFromString($name, random_bytes(1900));
        $jar->setCompressionName($name, ZipArchive::CM_STORE);
    }
    $jar->close();
    return $path;
}

only_without_jit();
$folder = sys_get_temp_dir() . '/' . uniqid('jnibridge-bench-');
mkdir($folder);
putenv("TMPDIR=$folder");

$lz4 = sprintf('jnibridge_load_library("lz4-java", ["%s/lz4-java.jar"])', JARS);
measure('jnibridge_load_library, repeated', loop($lz4, ['unused' => 0]), 5000);

$library = var_export(TIMING_LIBRARY, true);
$declare = 'jnibridge_declare(' . var_export(TIMING_CLASSES, true) . ')';
report(
    'declare, load and make a first call',
    first_time("$declare; jnibridge_load_library($library); jnibridge_class('Timing')->add(1, 2)"),
    'FFI::cdef and a call',
    first_time("FFI::cdef('int add(int, int);', $library)->add(1, 2)"),
);
$hash = 'jnibridge_class("net.jpountz.xxhash.XXHashJNI")->XXH32("hello", 0, 5, 0)';
$embedded = sprintf('jnibridge_jvm_start(["%s/lz4-java.jar"]);
    $factory = jnibridge_jvm_class("net.jpountz.xxhash.XXHashFactory")->nativeInstance();
    $factory->hash32()->hash("hello", 0, 5, 0)', JARS);
report('load lz4 with its jar, and hash', first_time("$lz4; $hash"), 'the embedded JVM', first_time($embedded), 2);
report_first('the first call of a class from a jar', $hash, $lz4);

$z3 = 'jnibridge_load_library("z3java", ["%s"]); jnibridge_class("com.microsoft.z3.Native")->INTERNALgetFullVersion()';
$opened = '$kept = FFI::cdef("", glob("/usr/lib/*/jni/libz3java.so")[0])';
report_first("z3's 700 natives, once opened: load, call one", sprintf($z3, JARS . '/com.microsoft.z3.jar'), $opened);
report_first('the same from a 60 MB jar of 30,000 entries', sprintf($z3, big_jar("$folder/big.jar")), $opened);

$published = new ZipArchive();
$published->open("$folder/zstd.jar", ZipArchive::CREATE);
$published->addFile(jnibridge_load_library('zstd-jni')['path'], 'linux/libzstd-jni-1.5.so');
$published->close();
$fromJar = "jnibridge_load_library('zstd-jni', ['$folder/zstd.jar'])";
report_first('load zstd from inside a jar', $fromJar, "exec('rm -rf $folder/jnibridge-*')");
report_first('the same, already extracted', $fromJar);

$timing = ['class' => timing_class(), 'source' => TIMING_CLASSES, 'methods' => ['add(II)I' => static fn () => 0]];
measure('jnibridge_declare, repeated', loop('jnibridge_declare($source)', $timing));
measure('jnibridge_register_natives and unregister', loop(
    'jnibridge_register_natives($class, $methods); jnibridge_unregister_natives($class)',
    $timing,
));
measure('jnibridge_natives of a class', loop('jnibridge_natives($class)', $timing));
measure('jnibridge_libraries', loop('jnibridge_libraries()', $timing));

foreach ([100, 1000] as $count) {
    $method = '/** Does a thing. */ public native java.util.List<String> method%d(int a, byte[] b);
        int body%1$d(int a) { return a > 0 ? a * 2 : helper(a, "text"); }';
    $methods = implode("\n", array_map(static fn (int $number): string => sprintf($method, $number), range(1, $count)));
    file_put_contents("$folder/Big.java", "class Big { $methods }");
    $read = "\$source = file_get_contents('$folder/Big.java')";
    report_first('declare ' . 2 * $count . ' methods', 'jnibridge_declare($source)', $read);
}

exec('rm -rf ' . escapeshellarg($folder));
