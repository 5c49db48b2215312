--TEST--
PHP code that runs in the middle of a statement gets an error from the same connection, and breaks nothing
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

class Source
{
    public static Closure $meanwhile;
    public $context;
    private array $pieces = ['ab', 'cd'];

    // phpcs:disable PSR1.Methods.CamelCapsMethodName
    public function stream_open(): bool
    {
        return true;
    }

    public function stream_read(): string
    {
        (self::$meanwhile)();
        return (string) array_shift($this->pieces);
    }

    public function stream_eof(): bool
    {
        return $this->pieces === [];
    }

    public function stream_stat(): array
    {
        return [];
    }
}

stream_wrapper_register('source', Source::class);
$pdo = h2();
$pdo->exec('CREATE TABLE item (data BLOB)');
$insert = $pdo->prepare('INSERT INTO item VALUES (?)');
$spare = $pdo->query('SELECT 1');

Source::$meanwhile = function () use ($pdo, $insert, &$spare) {
    $spare = null;
    show(state(fn () => $pdo->query('SELECT 1')), state(fn () => $insert->execute(['x'])), $pdo->inTransaction());
};
$insert->bindValue(1, fopen('source://', 'r'), PDO::PARAM_LOB);
show($insert->execute(), rows($pdo, 'SELECT * FROM item'));

Source::$meanwhile = fn () => throw new DomainException('The disk is gone');
$insert->bindValue(1, fopen('source://', 'r'), PDO::PARAM_LOB);
$error = thrown($insert->execute(...));
show($error::class, str_contains($error->getMessage(), 'The disk is gone'), value($pdo, 'SELECT COUNT(*) FROM item'));

Source::$meanwhile = fn () => exit("exit\n");
$insert->bindValue(1, fopen('source://', 'r'), PDO::PARAM_LOB);
$insert->execute();
echo "not reached\n";
?>
--EXPECT--
"HY010" "HY010" false
"HY010" "HY010" false
"HY010" "HY010" false
true [["abcd"]]
"PDOException" true 1
exit
