<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Closure;
use RuntimeException;

require_once __DIR__ . '/../support/helpers.inc';
require_once __DIR__ . '/request.inc';

/** An FPM of the test's own, with OPcache and the JIT, listening on a Unix socket in a temporary folder. */
final class Pool
{
    private const START_SECONDS = 60;

    private string $folder;
    private $process;

    /** The FPM that belongs to this PHP. */
    public static function binary(): string
    {
        return PHP_PREFIX . '/sbin/' . str_replace('php', 'php-fpm', basename(PHP_BINARY));
    }

    public static function skipIfAbsent(): void
    {
        // The system's PHP always has one, from packages.txt.
        if (PHP_PREFIX !== '/usr' && !is_file(self::binary())) {
            die('skip only on a PHP that is built with FPM');
        }
    }

    /** $settings are PHP's, and $directives the pool's. With $extensions, other modules are loaded too. */
    public function __construct(array $settings = [], array $directives = [], array $extensions = [])
    {
        // Registered ahead of the folder's removal.
        register_shutdown_function($this->stop(...));
        $this->folder = temporary_folder();
        $this->configure($directives);

        $settings += [
            'jnibridge.enable' => 1,
            'display_errors' => 1,
            'html_errors' => 0,
            'log_errors' => 0,
            'opcache.jit' => 'tracing',
            'opcache.jit_buffer_size' => '32M',
            'opcache.file_update_protection' => 0,
            'opcache.preload_user' => trim(run_program(['id', '-un'])['output']),
        ];
        $options = array_slice(php_command($settings, ['opcache', ...$extensions]), 1);
        $command = [self::binary(), '--nodaemonize', '--allow-to-run-as-root', '-y', "$this->folder/conf", ...$options];
        $log = ['file', "$this->folder/log", 'a'];
        $this->process = proc_open($command, [['file', '/dev/null', 'r'], $log, $log], $pipes);
        $this->awaitStart(1);
    }

    /** Sends a request, and leaves its answer to be read. $parameters appear in $_SERVER. */
    public function send(string $script, array $parameters = [], string $body = ''): Request
    {
        return new Request("$this->folder/socket", ['SCRIPT_FILENAME' => $script] + $parameters, $body);
    }

    /** Runs PHP code, which has no opening tag, as a request, and returns the body of its answer. */
    public function run(string $code): string
    {
        $script = write_file("$this->folder/" . md5($code) . '.php', "<?php $code");
        return $this->send($script)->answer()['body'];
    }

    /** Has the master start itself again with these directives. It waits for $drain to read the pending answers. */
    public function reload(array $directives, Closure $drain): void
    {
        $starts = $this->starts();
        $this->configure($directives);
        proc_terminate($this->process, SIGUSR2);
        $drain();
        $this->awaitStart($starts + 1);
    }

    public function stop(): void
    {
        if (is_resource($this->process)) {
            proc_terminate($this->process, SIGQUIT);
            proc_close($this->process);
        }
    }

    /** The process ids of the workers. */
    public function workers(): array
    {
        $master = proc_get_status($this->process)['pid'];
        $workers = [];
        foreach (glob('/proc/[0-9]*') as $folder) {
            // A process may end before it is read.
            if (str_contains((string) @file_get_contents("$folder/status"), "\nPPid:\t$master\n")) {
                $workers[] = (int) basename($folder);
            }
        }
        return $workers;
    }

    /** What the log holds beyond FPM's notices: workers that crashed, had to be killed, or wrote something. */
    public function complaints(): array
    {
        return array_values(preg_grep('/ NOTICE: /', file("$this->folder/log"), PREG_GREP_INVERT));
    }

    private function configure(array $directives): void
    {
        $directives += [
            'listen' => "$this->folder/socket",
            'pm' => 'static',
            'pm.max_children' => 1,
            'catch_workers_output' => 'yes',
            'clear_env' => 'no',
            'security.limit_extensions' => '.php .inc',
        ];
        $lines = ['[global]', "error_log = $this->folder/log", 'process_control_timeout = 30', '[test]'];
        foreach ($directives as $name => $value) {
            $lines[] = "$name = $value";
        }
        file_put_contents("$this->folder/conf", implode("\n", $lines) . "\n");
    }

    private function starts(): int
    {
        return substr_count(file_get_contents("$this->folder/log"), 'ready to handle connections');
    }

    private function awaitStart(int $starts): void
    {
        $deadline = time() + self::START_SECONDS;
        while ($this->starts() < $starts) {
            if (time() > $deadline || !proc_get_status($this->process)['running']) {
                throw new RuntimeException("FPM did not start:\n" . file_get_contents("$this->folder/log"));
            }
            usleep(5000);
        }
    }
}
