<?php

declare(strict_types=1);

namespace JniBridge\Tests\Jdbc;

use Closure;
use JniBridge\JavaObject;
use PDO;
use RuntimeException;

require_once __DIR__ . '/../support/helpers.inc';

/** A database server of the test's own, in a temporary folder and on a free loopback port. It ends with the test. */
final class Server
{
    private const START_SECONDS = 120;
    private const ATTEMPTS = 5;

    private string $folder;
    private string $password;
    private int $port;
    private $process;

    /** $driver and $user are PDO's and the server's; $stopSignal ends the server at once. */
    private function __construct(private string $driver, private string $user, private string $stopSignal)
    {
        // Registered ahead of the folder's removal.
        register_shutdown_function($this->stop(...));
        $this->folder = temporary_folder();
        $this->password = bin2hex(random_bytes(12));
        if (self::isRoot()) {
            chown($this->folder, self::id('-u', 'nobody'));
        }
    }

    public static function postgres(): self
    {
        jnibridge_jvm_start([debian_jar('postgresql')]);
        $server = new self('pgsql', 'test', 'QUIT');
        $programs = glob('/usr/lib/postgresql/*/bin/initdb') ?: throw new RuntimeException('PostgreSQL is missing');
        $bin = dirname(end($programs));
        $data = "$server->folder/data";
        $secret = write_file("$server->folder/password", $server->password);
        chmod($secret, 0644);

        // Debian's driver cannot use SCRAM without further jars.
        $options = ['--no-sync', '--no-locale', '--encoding=UTF8', '--username=test', '--auth=md5', "--pwfile=$secret"];
        self::check(run_program($server->command("$bin/initdb", $data, ...$options), '', $server->folder));
        $server->start('ready to accept connections', fn (int $port) => [
            "$bin/postgres", '-D', $data, '-h', '127.0.0.1', '-p', "$port", '-k', '', '-F',
        ]);
        return $server;
    }

    /** InnoDB has transactions, and is slower to start. */
    public static function mariaDb(bool $hasInnoDb = false): self
    {
        $engine = $hasInnoDb ? ['--innodb-log-file-size=8M'] : ['--skip-innodb', '--default-storage-engine=Aria'];
        jnibridge_jvm_start([debian_jar('mariadb-java-client')]);
        $server = new self('mysql', 'test', 'KILL');
        $options = [
            '--no-defaults', "--datadir=$server->folder/data", "--tmpdir=$server->folder", '--skip-name-resolve',
            '--character-set-server=utf8mb4', ...$engine,
        ];
        self::check(run_program($server->command('mariadb-install-db', ...$options), '', $server->folder));
        $setup = write_file("$server->folder/setup.sql", "CREATE DATABASE IF NOT EXISTS test;\n"
            . "GRANT ALL ON test.* TO test@'127.0.0.1' IDENTIFIED BY '$server->password';\n");
        chmod($setup, 0644);
        $server->start('ready for connections', fn (int $port) => [
            '/usr/sbin/mariadbd', ...$options, '--bind-address=127.0.0.1', "--port=$port", '--socket=',
            "--init-file=$setup",
        ]);
        return $server;
    }

    /** The URL, the user and the password. $options are those of the URL. */
    public function login(string $options = ''): array
    {
        $place = $this->driver === 'pgsql' ? 'postgresql://127.0.0.1:%d/postgres' : 'mariadb://127.0.0.1:%d/test';
        return ['jdbc:' . sprintf($place, $this->port) . "?$options", $this->user, $this->password];
    }

    /** Likewise for PHP's own driver. */
    public function nativeLogin(): array
    {
        $database = $this->driver === 'pgsql' ? 'postgres' : 'test;charset=utf8mb4';
        return ["$this->driver:host=127.0.0.1;port=$this->port;dbname=$database", $this->user, $this->password];
    }

    public function connect(string $options = ''): JavaObject
    {
        return jnibridge_jvm_class('java.sql.DriverManager')->getConnection(...$this->login($options));
    }

    public function pdo(array $attributes = [], string $options = ''): PDO
    {
        return new PDO(...$this->login($options), options: $attributes);
    }

    /** What PHP's own driver gives for each statement. */
    public function askPdo(array $statements): array
    {
        return ask_pdo($this->nativeLogin(), $statements);
    }

    public function stop(): void
    {
        if (is_resource($this->process)) {
            proc_terminate($this->process, ['QUIT' => 3, 'KILL' => 9][$this->stopSignal]);
            proc_close($this->process);
        }
    }

    private static function id(string ...$arguments): int
    {
        return (int) run_program(['id', ...$arguments])['output'];
    }

    private static function isRoot(): bool
    {
        return self::id('-u') === 0;
    }

    /** PostgreSQL refuses to run as root. The signal ends a server whose test has crashed or been killed. */
    private function command(string ...$command): array
    {
        $group = self::id('-g', 'nobody');
        $user = self::isRoot() ? ['--reuid=nobody', "--regid=$group", '--clear-groups'] : [];
        return ['setpriv', ...$user, "--pdeathsig=$this->stopSignal", ...$command];
    }

    private static function check(array $result): void
    {
        if ($result['status'] !== 0) {
            throw new RuntimeException("The server was not set up:\n{$result['output']}{$result['errors']}");
        }
    }

    /** Another process may take the port between its choice and its use. */
    private function start(string $greeting, Closure $commandForPort): void
    {
        $log = "$this->folder/log";
        $environment = array_diff_key(getenv(), ['LD_PRELOAD' => true]);
        for ($attempt = 0; $attempt < self::ATTEMPTS; $attempt++) {
            $this->port = self::freePort();
            $streams = [['file', '/dev/null', 'r'], ['file', $log, 'a'], ['file', $log, 'a']];
            $command = $this->command(...$commandForPort($this->port));
            $this->process = proc_open($command, $streams, $pipes, $this->folder, $environment);
            if ($this->awaitGreeting($log, $greeting)) {
                return;
            }
            $this->stop();
        }
        throw new RuntimeException("The server did not start:\n" . file_get_contents($log));
    }

    private function awaitGreeting(string $log, string $greeting): bool
    {
        $deadline = time() + self::START_SECONDS;
        while (time() < $deadline && proc_get_status($this->process)['running']) {
            if (str_contains(file_get_contents($log), $greeting)) {
                return true;
            }
            usleep(10_000);
        }
        return false;
    }

    private static function freePort(): int
    {
        $socket = stream_socket_server('tcp://127.0.0.1:0');
        $port = (int) explode(':', stream_socket_get_name($socket, false))[1];
        fclose($socket);
        return $port;
    }
}
