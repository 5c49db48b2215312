--TEST--
SQLite's values read as from PDO, whatever type their column declares
--FILE--
<?php

require __DIR__ . '/jdbc.inc';

$libraries = dirname(glob('/usr/lib/*/jni/libsqlitejdbc.so')[0]);
jnibridge_jvm_start([debian_jar('sqlite-jdbc')], [
    "-Djava.library.path=$libraries",
    // JDK 24 warns without this option, which JDK 11 does not know.
    '--enable-native-access=ALL-UNNAMED',
    '-XX:+IgnoreUnrecognizedVMOptions',
]);
set_java_zone('Europe/Berlin');
$file = temporary_folder() . '/database';
$values = [
    'NULL', '0', '5', '-9223372036854775808', '0.1', '1e999', "''", "'é野😀'", "'a' || char(0) || 'b'",
    "'2024-03-31 02:30:00'", "'1.50'", "x'00ff'", "x''",
];
$setup = [];
$queries = ['empty' => 'SELECT 1 WHERE 0'];
$types = ['', 'INTEGER', 'BOOLEAN', 'REAL', 'DECIMAL(8, 2)', 'TEXT', 'BLOB', 'DATE', 'TIME', 'TIMESTAMP'];
foreach ($types as $i => $type) {
    $setup[] = "CREATE TABLE t$i (value $type)";
    $setup[] = "INSERT INTO t$i VALUES (" . implode('), (', $values) . ')';
    $queries[$type] = "SELECT value FROM t$i ORDER BY rowid";
}
ask_pdo(["sqlite:$file"], $setup);

$connection = java('java.sql.DriverManager')->getConnection("jdbc:sqlite:$file");
$actual = array_map(fn ($query) => prepared_rows($connection, $query), $queries);
show(compare_results('SQLite', ask_pdo(["sqlite:$file"], $queries), $actual));
?>
--EXPECT--
130
