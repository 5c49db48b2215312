<?php

/** Runs SQL, and an SQL function written in PHP, through JDBC with sqlite-jdbc's unmodified jar and library. */

declare(strict_types=1);

use Jni\java\sql\SQLException;
use Jni\org\sqlite\Function_;
use Jni\org\sqlite\SQLiteConfig;

jnibridge_load_library('sqlitejdbc', ['/usr/share/java/sqlite-jdbc.jar']);

// The driver makes a format for dates as it connects. That takes time zones, which the host lacks.
jnibridge_register_natives('org.sqlite.date.FastDateFormat', [
    'getInstance(Ljava/lang/String;)Lorg/sqlite/date/FastDateFormat;' => fn () => null,
]);

$connection = (new SQLiteConfig())->createConnection('jdbc:sqlite::memory:');
jnibridge_auto_close($connection, $connection);

// An SQL function is a subclass of org.sqlite.Function, whose name in PHP avoids the keyword.
Function_::create($connection, 'php_soundex', new class extends Function_ {
    protected function xFunc(): void
    {
        $this->result(soundex($this->value_text(0)));
    }
});

$statement = $connection->createStatement();
$statement->executeUpdate("create table towns (name text);
    insert into towns values ('Bern'), ('Brno'), ('Bremen'), ('Lyon'), ('Leon'), ('Laon')");

$rows = $statement->executeQuery('select php_soundex(name) sound, group_concat(name) names from towns group by 1');
while ($rows->next()) {
    echo $rows->getString('sound'), ': ', $rows->getString('names'), "\n";
}

try {
    $statement->executeQuery('select * from cities');
} catch (SQLException $error) {
    echo $error->getMessage(), "\n";
}
