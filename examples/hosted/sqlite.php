<?php

/** Runs SQL, and an SQL function written in PHP, with sqlite-jdbc's unmodified library. */

declare(strict_types=1);

use JniBridge\JavaObject;

const OPEN_READ_WRITE_CREATE = 6;
const STEP_ROW = 100;

/**
 * @param Java\org\sqlite\core\NativeDB $database
 * @return Generator<int, list<string>>
 */
function query(JavaObject $database, string $sql): Generator
{
    $statement = $database->prepare_utf8($sql);
    try {
        while ($database->step($statement) === STEP_ROW) {
            yield array_map(
                fn (int $column): string => (string) jnibridge_to_php($database->column_text_utf8($statement, $column)),
                range(0, $database->column_count($statement) - 1),
            );
        }
    } finally {
        $database->finalize($statement);
    }
}

jnibridge_load_library('sqlitejdbc', ['/usr/share/java/sqlite-jdbc.jar']);

// The library reports an error by calling a Java method. A closure stands in for it.
jnibridge_register_natives('org.sqlite.core.DB', [
    'throwex(I)V' => fn (JavaObject $self, int $code) =>
        throw new RuntimeException(jnibridge_to_php($self->errmsg_utf8()), $code),
]);

$database = jnibridge_alloc('org.sqlite.core.NativeDB');
$database->_open_utf8(':memory:', OPEN_READ_WRITE_CREATE);
jnibridge_auto_close($database, $database, '_close');

// An SQL function is a subclass of org.sqlite.Function: declare one, and give it a body.
jnibridge_declare('class Soundex extends org.sqlite.Function { protected void xFunc() {} }');
jnibridge_register_natives('Soundex', [
    'xFunc' => function (JavaObject $call) use ($database): void {
        $name = jnibridge_to_php($database->value_text_utf8($call, 0));
        $database->result_text_utf8($call->context, soundex($name));
    },
]);
$database->create_function_utf8('php_soundex', jnibridge_alloc('Soundex'), 1, 0);

$database->_exec_utf8("create table towns (name text);
    insert into towns values ('Bern'), ('Brno'), ('Bremen'), ('Lyon'), ('Leon'), ('Laon')");
foreach (query($database, 'select php_soundex(name), group_concat(name) from towns group by 1') as [$sound, $names]) {
    echo "$sound: $names\n";
}

try {
    query($database, 'select * from cities')->current();
} catch (RuntimeException $error) {
    echo $error->getMessage(), "\n";
}
