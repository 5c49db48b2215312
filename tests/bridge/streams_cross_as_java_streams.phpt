--TEST--
PHP streams are InputStreams and OutputStreams that fail with IOException
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$data = str_repeat("line \xff\n", 50000);
$file = fopen('php://temp', 'w+');
foreach ([1, 2] as $member) {
    $zip = java('java.util.zip.GZIPOutputStream')->new($file);
    $zip->write($data);
    $zip->close();
}
rewind($file);
show(is_resource($file), (string) java('java.util.zip.GZIPInputStream')->new($file)->readAllBytes() === $data . $data);

$reader = java('java.io.DataInputStream')->new($source = fopen('data:text/plain,%FFb', 'r'));
show($reader->available(), $reader->read(), $reader->read(), $reader->read());
fclose($source);
$error = thrown(fn () => $reader->read());
show($error->javaClass, $error->getMessage());
show_thrown(fn () => java('java.io.DataOutputStream')->new(fopen('/dev/full', 'w'))->write('bytes'));
show(thrown(fn () => java('java.io.DataOutputStream')->new(fopen(__FILE__, 'r')))::class);

class Failing
{
    public $context;

    public function __call(string $name, array $arguments): bool
    {
        return $name === 'stream_read' ? throw new DomainException('wrapper') : true;
    }
}

stream_wrapper_register('failing', Failing::class);
$error = thrown(fn () => java('java.io.DataInputStream')->new(fopen('failing://', 'r'))->readInt());
show($error->javaClass, $error->getPrevious()::class);
--EXPECT--
true true
2 255 98 -1
"java.io.IOException" "The PHP stream is closed"
Java\java\io\IOException: Writing to the PHP stream failed: No space left on device
"TypeError"
"java.io.IOException" "DomainException"
