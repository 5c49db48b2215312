<?php

/** Runs SQL, and an SQL function written in PHP, through JDBC with sqlite-jdbc's unmodified jar and library. */

declare(strict_types=1);

use JniBridge\JavaException;
use JniBridge\JavaObject;

jnibridge_load_library('sqlitejdbc', ['/usr/share/java/sqlite-jdbc.jar']);

// The driver makes a format for dates as it connects. That takes time zones, which the host lacks.
jnibridge_register_natives('org.sqlite.date.FastDateFormat', [
    'getInstance(Ljava/lang/String;)Lorg/sqlite/date/FastDateFormat;' => fn () => null,
]);

$connection = jnibridge_class('org.sqlite.SQLiteConfig')->new()->createConnection('jdbc:sqlite::memory:');
jnibridge_auto_close($connection, $connection);

// An SQL function is a subclass of org.sqlite.Function.
$function = jnibridge_class('org.sqlite.Function');
$soundex = jnibridge_jvm_extend($function, [
    'xFunc' => fn (JavaObject $call) => $call->result(soundex($call->value_text(0))),
]);
$function->create($connection, 'php_soundex', $soundex);

$statement = $connection->createStatement();
$statement->executeUpdate("create table towns (name text);
    insert into towns values ('Bern'), ('Brno'), ('Bremen'), ('Lyon'), ('Leon'), ('Laon')");

$rows = $statement->executeQuery('select php_soundex(name) sound, group_concat(name) names from towns group by 1');
while ($rows->next()) {
    echo $rows->getString('sound'), ': ', $rows->getString('names'), "\n";
}

try {
    $statement->executeQuery('select * from cities');
} catch (JavaException $error) {
    echo $error->getMessage(), "\n";
}
