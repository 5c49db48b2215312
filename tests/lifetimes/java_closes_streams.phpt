--TEST--
Java's close() lets go of a stream, and a failed flush is an IOException
--EXTENSIONS--
zlib
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

$file = temporary_folder() . '/out.gz';
$output = java('java.io.DataOutputStream')->new(fopen("compress.zlib://$file", 'w'));
$output->write('only Java holds it');
$output->close();
show(gzdecode(file_get_contents($file)), thrown(fn () => $output->write(1))->getMessage());

$output = java('java.io.DataOutputStream')->new($stream = fopen("compress.zlib://$file", 'w'));
$output->write('both hold it');
$output->close();
fwrite($stream, ' for a while');
unset($stream);
show(gzdecode(file_get_contents($file)));

$stream = fopen("compress.zlib://$file", 'w');
java('java.io.DataOutputStream')->new($stream)->write('given to Java');
$output = java('java.io.DataOutputStream')->new($stream);
unset($stream);
$output->write(' twice');
$output->close();
show(gzdecode(file_get_contents($file)));

class Upload
{
    public $context;

    public function stream_open(): bool
    {
        return true;
    }

    public function stream_write(string $data): int
    {
        return strlen($data);
    }

    public function stream_close(): void
    {
        show('closed');
    }
}

class FailingUpload extends Upload
{
    public function stream_flush(): bool
    {
        return false;
    }
}

stream_wrapper_register('upload', Upload::class);
stream_wrapper_register('failing', FailingUpload::class);
java('java.io.DataInputStream')->new(fopen('upload://', 'r'))->close();
foreach (['upload://', 'failing://'] as $address) {
    $output = java('java.io.DataOutputStream')->new(fopen($address, 'w'));
    $output->write('data');
    show(thrown(fn () => $output->flush())?->javaClass);
    $output->write('more');
    show(thrown(fn () => $output->close())?->getMessage());
}
--EXPECT--
"only Java holds it" "The PHP stream is closed"
"both hold it for a while"
"given to Java twice"
"closed"
null
"closed"
null
"java.io.IOException"
"closed"
"Flushing the PHP stream failed"
