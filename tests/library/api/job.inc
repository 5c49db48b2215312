<?php

/** What a job is, what jobs share, and how a test compares the two runtimes on one. */

declare(strict_types=1);

namespace LibraryApi;

use Closure;
use JniBridge\JavaException;

require_once __DIR__ . '/../../support/helpers.inc';

const PROSE = 'a bridge over a river, a bridge over a road, a bridge over a railway, and a bridge over a bridge';

/** Some work with one library, through its public Java API alone, that prints the same in either runtime. */
final class Job
{
    /**
     * @param string|Closure $library The name to load, or a function of the scratch folder that gives its path.
     * @param list<string> $classpath
     * @param Closure $work Takes the function that finds a class, and an empty scratch folder.
     * @param bool $loadedByCaller Whether the library leaves `System.loadLibrary()` to the program that uses it.
     * @param array<string, array<string, Closure>> $closures By class: what stands in for a part that the host lacks.
     */
    public function __construct(
        private readonly string|Closure $library,
        private readonly array $classpath,
        private readonly Closure $work,
        private readonly bool $loadedByCaller = false,
        private readonly array $closures = [],
    ) {
    }

    /** @param list<string> $classpath Replaces the job's own, unless it is empty. */
    public function runHosted(array $classpath): void
    {
        jnibridge_load_library($this->library(), $classpath ?: $this->classpath);
        foreach ($this->closures as $class => $methods) {
            jnibridge_register_natives($class, $methods);
        }
        ($this->work)(jnibridge_class(...), temporary_folder());
    }

    /** @param list<string> $classpath Replaces the job's own, unless it is empty. */
    public function runOnJvm(array $classpath): void
    {
        $library = $this->library();
        $folders = debian_library_folders();
        jnibridge_jvm_start($classpath ?: $this->classpath, [
            '-XX:+UseSerialGC',
            '-XX:TieredStopAtLevel=1',
            '-Djava.library.path=' . implode(PATH_SEPARATOR, $folders),
            '-Djava.io.tmpdir=' . temporary_folder(),
        ]);
        if ($this->loadedByCaller) {
            $system = jnibridge_jvm_class('java.lang.System');
            str_contains($library, '/') ? $system->load($library) : $system->loadLibrary($library);
        }
        ($this->work)(jnibridge_jvm_class(...), temporary_folder());
    }

    private function library(): string
    {
        return is_string($this->library) ? $this->library : ($this->library)(temporary_folder());
    }
}

/** Prints one line of results. Java's arrays and collections show their contents, and other objects their text. */
function report(string $label, mixed ...$values): void
{
    $flags = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR;
    echo $label, ': ', implode(' ', array_map(fn ($value) => json_encode(plain($value), $flags), $values)), "\n";
}

function plain(mixed $value): mixed
{
    $value = is_object($value) ? jnibridge_to_php($value) : $value;
    return match (true) {
        is_array($value) => array_map(plain(...), $value),
        is_object($value) => (string) $value,
        is_float($value) => round($value, 6) + 0.0,
        default => $value,
    };
}

/** The Java exception that $work throws. */
function failure(Closure $work): JavaException
{
    try {
        $work();
    } catch (JavaException $exception) {
        return $exception;
    }
    throw new \LogicException('Nothing was thrown');
}

/** Prints the class and message of the Java exception that $work throws. */
function report_failure(string $label, Closure $work): void
{
    $exception = failure($work);
    report($label, $exception->javaClass, $exception->getMessage());
}

/** Prints what a job prints hosted, then whether it prints the same on a JVM. Each run has its own process. */
function compare_runtimes(string $job): void
{
    [$hosted, $jvm] = array_map(
        fn (string $runtime) => run_program([...php_command(), __DIR__ . '/run.inc', $runtime, $job]),
        ['hosted', 'jvm'],
    );
    echo $hosted['output'];
    if ($hosted['status'] !== 0) {
        echo "hosted, it ended with status $hosted[status]:\n$hosted[errors]";
    }
    // HotSpot prints what -Xcheck:jni finds in a library to standard output.
    $printed = preg_replace('/^WARNING( in native method|: JNI local refs).*\n(\t.*\n)*/m', '', $jvm['output']);
    echo $jvm['status'] === 0 && $printed === $hosted['output']
        ? "same on the JVM\n"
        : "the JVM ended with status $jvm[status]:\n$jvm[output]$jvm[errors]";
}
