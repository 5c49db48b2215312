<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Closure;
use Generator;

/** One FastCGI request, on a connection of its own. */
final class Request
{
    private const BEGIN = 1;
    private const END = 3;
    private const PARAMETERS = 4;
    private const INPUT = 5;
    private const OUTPUT = 6;
    private const RESPONDER = 1;
    private const HEADER_SIZE = 8;

    private $connection;

    public function __construct(string $socket, array $parameters, string $body = '')
    {
        $pairs = '';
        foreach ($parameters + ['REQUEST_METHOD' => 'GET'] as $name => $value) {
            // A set top bit marks a length of four bytes.
            $pairs .= pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
        }
        $this->connection = stream_socket_client("unix://$socket");
        stream_set_timeout($this->connection, 120);
        $input = ($body === '' ? '' : self::record(self::INPUT, $body)) . self::record(self::INPUT);
        fwrite($this->connection, self::record(self::BEGIN, pack('nx6', self::RESPONDER))
            . self::record(self::PARAMETERS, $pairs) . self::record(self::PARAMETERS) . $input);
    }

    /**
     * Has $send make the requests 1 to $count, with $atOnce of them under way, and yields each answer by its number.
     * A worker is not free until its answer has been read, so they are read in the order in which they come.
     */
    public static function several(int $count, int $atOnce, Closure $send): Generator
    {
        $pending = [];
        $next = 1;
        while ($next <= $count || $pending !== []) {
            for (; $next <= $count && count($pending) < $atOnce; $next++) {
                $pending[$next] = $send($next);
            }
            $ready = array_map(static fn (self $request) => $request->connection, $pending);
            $none = null;
            stream_select($ready, $none, $none, null);
            foreach (array_keys($ready) as $number) {
                yield $number => $pending[$number]->answer();
                unset($pending[$number]);
            }
        }
    }

    /** Waits for the answer. Returns `headers` by name, `body`, and `complete`, which is false if the worker died. */
    public function answer(): array
    {
        $output = '';
        $complete = false;
        while (!$complete && strlen($header = $this->read(self::HEADER_SIZE)) === self::HEADER_SIZE) {
            $record = unpack('x/Ctype/x2/nlength/Cpadding', $header);
            $content = substr($this->read($record['length'] + $record['padding']), 0, $record['length']);
            $output .= $record['type'] === self::OUTPUT ? $content : '';
            $complete = $record['type'] === self::END;
        }
        fclose($this->connection);

        [$head, $body] = explode("\r\n\r\n", $output, 2) + ['', ''];
        preg_match_all('/^([\w-]+): ([^\r]*)/m', $head, $fields);
        return ['headers' => array_combine($fields[1], $fields[2]), 'body' => $body, 'complete' => $complete];
    }

    private function read(int $length): string
    {
        return (string) stream_get_contents($this->connection, $length);
    }

    private static function record(int $type, string $content = ''): string
    {
        return pack('CCnnxx', 1, $type, 1, strlen($content)) . $content;
    }
}
