--TEST--
A LOB larger than memory_limit goes in from a stream and comes out as one
--EXTENSIONS--
pdo
--INI--
memory_limit=12M
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$file = temporary_folder() . '/lob';
// Pieces end within its characters.
for ($i = 0; $i < 12; $i++) {
    file_put_contents($file, str_repeat("a😀é$i", 1 << 17), FILE_APPEND);
}

$databases = ['H2' => [h2(), 'BLOB', 'CLOB'], 'PostgreSQL' => [$server->pdo(), 'bytea', 'text']];
foreach ($databases as $name => [$pdo, $blob, $clob]) {
    $pdo->exec("CREATE TABLE item (id INT, bytes $blob, words $clob)");
    $insert = $pdo->prepare('INSERT INTO item VALUES (?, ?, ?)');
    $medium = str_repeat('é😀', 40_000);
    $sources = [fn () => fopen($file, 'r'), fn () => stream_of('short'), fn () => stream_of(''), fn () => $medium];
    foreach ($sources as $id => $source) {
        $insert->bindValue(1, $id);
        $insert->bindValue(2, $source(), PDO::PARAM_LOB);
        $insert->bindValue(3, $source(), PDO::PARAM_LOB);
        $insert->execute();
    }

    $select = $pdo->query('SELECT bytes, words FROM item ORDER BY id');
    $select->bindColumn(1, $bytes, PDO::PARAM_LOB);
    $select->bindColumn(2, $words, PDO::PARAM_LOB);
    $streams = [];
    while ($select->fetch(PDO::FETCH_BOUND)) {
        array_push($streams, $bytes, $words);
    }
    unset($select);
    $hashes = array_map(function ($stream) {
        hash_update_stream($hash = hash_init('md5'), $stream);
        return hash_final($hash);
    }, $streams);
    $expected = array_merge(...array_map(fn ($hash) => [$hash, $hash], [md5_file($file), md5('short'), md5(''), md5($medium)]));
    show($name, $hashes === $expected, rows($pdo, 'SELECT bytes, words FROM item WHERE id = 3') === [[$medium, $medium]]);
    array_map(fclose(...), $streams);

    $insert->bindValue(3, stream_of("caf\xe9"), PDO::PARAM_LOB);
    show(thrown($insert->execute(...))::class);
    $insert->bindValue(3, $stream = fopen($file, 'a'), PDO::PARAM_LOB);
    show_thrown($insert->execute(...));
    fclose($stream);
    show(state($insert->execute(...)), value($pdo, 'SELECT COUNT(*) FROM item'));
}
?>
--EXPECT--
"H2" true true
"PDOException"
PDOException: SQLSTATE[HY105]: Invalid parameter type: parameter 3 must be a stream that is open for reading, bound as PDO::PARAM_LOB
"HY105" 4
"PostgreSQL" true true
"PDOException"
PDOException: SQLSTATE[HY105]: Invalid parameter type: parameter 3 must be a stream that is open for reading, bound as PDO::PARAM_LOB
"HY105" 4
