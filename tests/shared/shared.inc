<?php

/**
 * What the shared JVM's tests share. Each has `jnibridge.jvm=shared` among its settings. This gives it a temporary
 * folder, and so JVMs, that only its peers have too.
 */

declare(strict_types=1);

use JniBridge\Tests\Fpm\Process;

require_once __DIR__ . '/../fpm/process.inc';
require_once __DIR__ . '/../jvm/jvm.inc';

/** Another process that uses this one's JVMs. */
final class Peer
{
    private $process;
    private array $pipes = [];

    public function __construct(string $code, array $settings = [])
    {
        $command = [...peer_command($settings), '-r', 'require "' . __FILE__ . "\"; $code"];
        $this->process = proc_open($command, [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]], $this->pipes);
    }

    public function line(): string
    {
        return (string) fgets($this->pipes[1]);
    }

    /** Lets it go on from pause(). */
    public function resume(): void
    {
        fwrite($this->pipes[0], "\n");
    }

    /** Waits for its end, and returns the rest of its output. */
    public function finish(): string
    {
        fclose($this->pipes[0]);
        $output = stream_get_contents($this->pipes[1]);
        proc_close($this->process);
        return $output;
    }

    public function kill(): void
    {
        proc_terminate($this->process, 9);
        $this->finish();
    }
}

function pause(): void
{
    fgets(STDIN);
}

function peer_settings(): array
{
    return ['jnibridge.jvm' => 'shared', 'sys_temp_dir' => sys_get_temp_dir()];
}

function peer_command(array $settings = []): array
{
    return php_command($settings + peer_settings(), ['pcntl', 'posix']);
}

/** Runs code as one request, and returns its output. */
function request(string $code, array $settings = []): string
{
    return (new Peer($code, $settings))->finish();
}

function common(): JniBridge\JavaClass
{
    jnibridge_jvm_start([fixture_classes('shared')]);
    return java('shared.Common');
}

function jvm_pid(): int
{
    common();
    return jnibridge_jvm_info()['pid'];
}

/** The names in the folder of the JVMs' files, less their keys. */
function jvm_files(): array
{
    return preg_replace('/^.*\./', '', glob(sys_get_temp_dir() . '/jnibridge-*/jvm/*'));
}

function kill(int $pid): void
{
    (new Process($pid))->kill();
}

function is_running(int $pid): bool
{
    return !(new Process($pid))->hasEnded();
}

(static function (): void {
    if (get_cfg_var('sys_temp_dir')) {
        return;
    }
    // PHP looks for its temporary folder only once.
    require __DIR__ . '/own_jvm.inc';
    $owner = getmypid();
    $clearAway = static function () use ($owner): void {
        if (getmypid() === $owner) {
            array_map(kill(...), array_column(jnibridge_jvm_list(), 'pid'));
            remove_tree(sys_get_temp_dir());
        }
    };
    // It comes after every other.
    register_shutdown_function(register_shutdown_function(...), $clearAway);
})();
