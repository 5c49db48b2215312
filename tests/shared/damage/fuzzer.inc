<?php

declare(strict_types=1);

namespace JniBridge\Tests\Shared;

use JniBridge\Tests\Fpm\Pool;
use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;
use RuntimeException;

require_once __DIR__ . '/../../fpm/pool.inc';

/**
 * A JVM of its own, a bystander that keeps objects in it, and an FPM that reaches it through relay.c. Each worker
 * serves two requests: one that has a message damaged, and the same again, which must work.
 */
final class Fuzzer
{
    private const SCENES = ['calls', 'classes', 'collections', 'arrays', 'exceptions', 'callbacks', 'streams',
        'threads', 'jobs', 'natives', 'lifetimes', 'exhaustion'];

    /** relay.c has the same order. */
    private const HARMS = ['flip', 'boundary', 'nudge', 'copy', 'truncate', 'extend', 'head', 'position', 'control'];

    private const SCRIPT = __DIR__ . '/scenes.inc';
    private const HANG_SECONDS = 6;
    private const SECRET = 'bystander-secret';
    private const BYSTANDER = <<<'PHP'
        $kept = new Java\java\util\ArrayList([$argv[1], new Java\java\lang\StringBuilder($argv[1])]);
        echo jnibridge_jvm_info()['home'], "\n";
        while (fgets(STDIN)) {
            echo jnibridge_jvm_info()['pid'], " $kept ", Java\java\lang\Integer::MAX_VALUE, "\n";
        }
        PHP;

    /** By scene, how many of each message an undamaged request has. */
    private array $messages = [];

    private array $settings;
    private array $outputs = [];
    private array $children = [];
    private string $log;
    private string $bystanderState;
    private Pool $pool;
    private int $requests = 0;

    public function __construct(array $scenes = self::SCENES)
    {
        // Registered ahead of the folders' removal.
        register_shutdown_function($this->stop(...));
        $options = ['jnibridge.jvm_options' => '-Xcheck:jni -Xmx64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1'];
        $direct = $options + own_jvm_settings();
        $relayed = $this->settings = $options + own_jvm_settings();

        $this->start('bystander', [...php_command($direct), '-r', self::BYSTANDER, self::SECRET]);
        $home = trim((string) fgets($this->children['bystander']['output']));
        $this->bystanderState = $this->ask('bystander', '');

        [$socket] = glob("$direct[sys_temp_dir]/jnibridge-*/jvm/*.socket");
        $this->log = preg_replace('/socket$/', 'log', $socket);
        $folder = str_replace($direct['sys_temp_dir'], $relayed['sys_temp_dir'], dirname($socket));
        mkdir($folder, 0700, true);
        $this->start('relay', [self::buildRelay($home), $folder, dirname($socket), basename($socket)]);
        $this->order();

        $this->pool = new Pool(
            $relayed + ['opcache.jit' => 'disable'],
            ['pm.max_requests' => 2, 'request_terminate_timeout' => self::HANG_SECONDS],
        );
        foreach ($scenes as $scene) {
            $this->outputs[$scene] = $this->serve($scene);
            $this->messages[$scene] = $this->order()['counts'];
            $this->serve($scene);
            $this->order();
        }
    }

    /** The arguments for damage() that a seed stands for. */
    public function choose(int $seed, array $scenes = self::SCENES): array
    {
        $random = new Randomizer(new Xoshiro256StarStar($seed));
        $pick = static fn (array $items) => $items[$random->getInt(0, count($items) - 1)];
        $scene = $pick($scenes);
        $counts = $this->messages[$scene];
        // Calls have the most structure, and the least protection.
        $message = $pick($random->getInt(0, 2) ? array_keys($counts) : ['CALL', 'reply_to_CALL']);
        $harm = $pick([...self::HARMS, 'flip', 'flip', 'nudge', 'nudge', 'nudge', 'boundary', 'copy']);
        return [$scene, $message, $random->getInt(0, ($counts[$message] ?? 1) - 1), $harm, $seed];
    }

    /**
     * Damages one message of a scene, and throws if that has done harm beyond its request. Returns the request's
     * output, or null if it had no such message.
     */
    public function damage(string $scene, string $message, int $ordinal, string $harm, int $seed): ?string
    {
        $this->order("$message $ordinal " . array_search($harm, self::HARMS, true) . " $seed");
        $output = $this->serve($scene);
        $wasDamaged = $this->order()['done'];
        $next = $this->serve($scene);

        // A damaged position may lie unread until the next request, which is then the one that it costs.
        $isPutOff = $harm === 'position' && $this->isIntact($scene, $output) && self::isNoticed($next);
        self::check($isPutOff || $this->isIntact($scene, $next), "the next request printed $next");
        self::check($this->ask('bystander', '') === $this->bystanderState, 'the JVM or the bystander is not as it was');
        return $wasDamaged ? $output : null;
    }

    public function isIntact(string $scene, string $output): bool
    {
        return $output === $this->outputs[$scene];
    }

    public static function isNoticed(string $output): bool
    {
        return preg_match('/damaged message|JVM has gone|object is lost|callback has (gone|ended)/', $output) === 1;
    }

    public function log(): string
    {
        return (string) @file_get_contents($this->log);
    }

    /** What FPM has logged about crashes and hangs. */
    public function complaints(): array
    {
        return $this->pool->complaints();
    }

    public function stop(): void
    {
        if (isset($this->pool)) {
            $this->pool->stop();
        }
        while ($child = array_pop($this->children)) {
            fclose($child['input']);
            proc_close($child['process']);
        }
    }

    private static function check(bool $holds, string $finding): void
    {
        if (!$holds) {
            throw new RuntimeException($finding);
        }
    }

    /** The fixtures' rule does not let one include the module's sources. */
    private static function buildRelay(string $home): string
    {
        $program = temporary_folder() . '/relay';
        $includes = explode(' ', trim(run_program(['php-config', '--includes'])['output']));
        array_push($includes, '-I' . PROJECT_ROOT . '/src', "-I$home/include", "-I$home/include/linux");
        $built = run_program(['cc', '-D_GNU_SOURCE', '-pthread', ...$includes, '-o', $program, __DIR__ . '/relay.c']);
        self::check($built['status'] === 0, $built['errors']);
        return $program;
    }

    /** The request's own mark is given as MARK. */
    private function serve(string $scene): string
    {
        $mark = 'mark-' . md5((string) ++$this->requests);
        $parameters = ['SCENE' => $scene, 'MARK' => $mark, 'CLASSES' => fixture_classes('jvm')];
        $answer = $scene === 'jobs' ? $this->runScript($parameters) : $this->request($parameters);
        $earlier = md5((string) ($this->requests - 1));

        self::check($answer['complete'], 'a worker has crashed or hung');
        self::check(!preg_match('/' . self::SECRET . "|$earlier/", $answer['body']), "a request saw $answer[body]");
        return str_replace($mark, 'MARK', $answer['body']);
    }

    private function request(array $parameters): array
    {
        return $this->pool->send(self::SCRIPT, $parameters)->answer();
    }

    private function runScript(array $parameters): array
    {
        $parameters['HANG_SECONDS'] = (string) self::HANG_SECONDS;
        $result = run_program([...php_command($this->settings, ['pcntl']), self::SCRIPT], '', null, $parameters);
        // 255 is a fatal error's.
        self::check(in_array($result['status'], [0, 255], true), "a script has crashed or hung: $result[errors]");
        return ['complete' => true, 'body' => $result['output']];
    }

    /** Gives the relay an order, and returns what has become of the last. */
    private function order(string $order = 'nothing 0 0 0'): array
    {
        $answer = $this->ask('relay', $order);
        self::check($answer !== '', 'the relay has gone');
        preg_match_all('/(\w+)=(\d+)/', $answer, $fields);
        $counts = array_combine($fields[1], array_map(intval(...), $fields[2]));
        return ['done' => $answer[0] === '1', 'counts' => $counts];
    }

    private function start(string $name, array $command): void
    {
        $environment = $command[0] === PHP_BINARY ? null : [];
        $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes, null, $environment);
        $this->children[$name] = ['process' => $process, 'input' => $pipes[0], 'output' => $pipes[1]];
    }

    private function ask(string $name, string $line): string
    {
        @fwrite($this->children[$name]['input'], "$line\n");
        return (string) fgets($this->children[$name]['output']);
    }
}
