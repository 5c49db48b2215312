--TEST--
The example's concurrent requests write to one Lucene index, and the next JVM waits for its lock and finds them all
--SKIPIF--
<?php require __DIR__ . '/../fpm/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
use JniBridge\Tests\Fpm\{Pool, Request};

require __DIR__ . '/../fpm/pool.inc';

define('EXAMPLE', realpath(PROJECT_ROOT . '/examples/jvm/shared_index.php'));
const WORKERS = 4;
const DOCUMENTS = 60;

function add(Pool $pool, string $text): Request
{
    $body = http_build_query(['add' => $text]);
    return $pool->send(EXAMPLE, [
        'REQUEST_METHOD' => 'POST',
        'CONTENT_TYPE' => 'application/x-www-form-urlencoded',
        'CONTENT_LENGTH' => (string) strlen($body),
    ], $body);
}

function search(Pool $pool, string $query): Request
{
    return $pool->send(EXAMPLE, ['QUERY_STRING' => http_build_query(['search' => $query])]);
}

/** How many of the documents get the answer that is expected for their number. */
function count_answers(Closure $send, Closure $expected): int
{
    $count = 0;
    foreach (Request::several(DOCUMENTS, WORKERS, $send) as $number => ['body' => $body]) {
        if ($body === $expected($number)) {
            $count++;
        } else {
            echo "$number: $body\n";
        }
    }
    return $count;
}

$first = own_jvm_settings();
$second = own_jvm_settings();
putenv('INDEX_FOLDER=' . temporary_folder() . '/index');
$pool = new Pool($first, ['pm.max_children' => WORKERS]);

echo search($pool, 'note')->answer()['body'];
echo count_answers(fn (int $number) => add($pool, "note $number"), fn () => "added\n"), " added\n";
echo count_answers(
    fn (int $number) => search($pool, "$number"),
    fn (int $number) => "1 found\nnote $number\n",
), " found one by one\n";
echo $pool->send(EXAMPLE)->answer()['headers']['Status'], "\n";
echo implode($pool->complaints());

$command = [...php_command($second), EXAMPLE];
$waiting = proc_open([...$command, 'search', 'note'], [1 => ['pipe', 'w']], $pipes);
sleep(2);
echo proc_get_status($waiting)['running'] ? "the command waits\n" : "the command did not wait\n";
$pool->stop();
stop_jvms_in($first['sys_temp_dir']);
echo strtok(stream_get_contents($pipes[1]), "\n"), "\n";
proc_close($waiting);

echo run_program([...$command, 'add', 'Café au lait'])['output'];
echo run_program([...$command, 'search', 'café'])['output'];
?>
--EXPECT--
0 found
60 added
60 found one by one
400 Bad Request
the command waits
60 found
added
1 found
Café au lait
