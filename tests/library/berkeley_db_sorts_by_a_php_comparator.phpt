--TEST--
Berkeley DB stores, throws, and sorts by a comparator written in PHP
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('BerkeleyPeer', 'db', function (string $folder) {
    $native = hosted('db_java-5.3', 'db', 'com.sleepycat.db.internal.db_javaJNI');
    $native->initialize();
    $entry = function (?string $text = null) {
        $entry = jnibridge_alloc('com.sleepycat.db.DatabaseEntry');
        [$entry->data, $entry->size] = [$text, strlen($text ?? '')];
        return $entry;
    };
    $text = fn ($entry) => $entry->data->slice(0, $entry->size);
    $constants = jnibridge_class('com.sleepycat.db.internal.DbConstants');
    $tree = $constants->DB_BTREE;

    jnibridge_register_natives('com.sleepycat.db.internal.Db', [
        'handle_bt_compare' => fn ($self, $left, $right) => strcmp((string) $right, (string) $left),
    ]);
    $database = jnibridge_alloc('com.sleepycat.db.internal.Db');
    $pointer = $native->new_Db(0, null, 0);
    $native->initDbRef0($pointer, $database, $database);
    $native->Db_set_bt_compare($pointer, $database, true);
    $native->Db_open($pointer, $database, 0, null, "$folder/a.db", null, $tree, $constants->DB_CREATE, 0600);
    foreach (['apple', 'cherry', 'banana'] as $fruit) {
        $native->Db_put($pointer, $database, 0, null, $entry($fruit), $entry(strtoupper($fruit)), 0);
    }
    $cursor = $native->Db_cursor($pointer, $database, 0, null, 0);
    while ($native->Dbc_get($cursor, null, $key = $entry(), $value = $entry(), $constants->DB_NEXT) === 0) {
        echo $text($key), '=', $text($value), "\n";
    }
    $native->Dbc_close0($cursor, null);
    $native->Db_close0($pointer, $database, 0);

    $pointer = $native->new_Db(0, null, 0);
    $error = thrown(fn () => $native->Db_open($pointer, null, 0, null, "$folder/b.db", null, $tree, 0, 0));
    echo $error->javaClass, ': ', $error->getMessage(), "\n";
});
?>
--EXPECT--
cherry=CHERRY
banana=BANANA
apple=APPLE
java.io.FileNotFoundException: No such file or directory
same as java
