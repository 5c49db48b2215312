--TEST--
No message, trace or dump has a password, whether it was given alone, in the URL or as a property
--EXTENSIONS--
pdo
--INI--
zend.exception_ignore_args=0
zend.exception_string_param_max_len=1000
--FILE--
<?php

require __DIR__ . '/pdo.inc';

function connect(string $url, ?string $password = null, array $options = []): PDO
{
    return new PDO($url, 'sa', $password, $options);
}

function connect_by(array $settings): PDO
{
    return connect($settings['database']['url']);
}

function shows_password(mixed $value): bool
{
    ob_start();
    var_dump($value);
    print_r($value);
    echo $value instanceof Throwable ? $value : '';
    return stripos(ob_get_clean(), 's3cr') !== false;
}

jnibridge_jvm_start([debian_jar('h2'), debian_jar('postgresql'), debian_jar('mariadb-java-client')]);
jnibridge_jvm_class('java.util.logging.LogManager')->getLogManager()->reset();
$owner = connect('jdbc:h2:mem:locked', 'right');
$attempts = [
    fn () => connect('jdbc:h2:mem:locked', 's3cret'),
    fn () => connect('jdbc:h2:mem:locked', 's3cret', [PDO::ATTR_PERSISTENT => true, PDO::ATTR_TIMEOUT => 30]),
    fn () => connect('jdbc:h2:mem:locked', null, ['password' => 's3cret']),
    fn () => connect('jdbc:none://sa:s3cret@host/sales?password=s3cret'),
    fn () => connect_by(['database' => ['url' => 'jdbc:none:;PWD=s3cret']]),
    // These drivers repeat a URL that they cannot read.
    fn () => connect('jdbc:h2:relative;PASSWORD=s3cret'),
    fn () => connect('jdbc:h2:mem:;PASSWORD=s3cret&x;broken'),
    fn () => connect('jdbc:h2:relative//sa:s3cret@host'),
    fn () => connect('jdbc:mariadb:nonsense://host/sales?password=s3cret&user=sa'),
];
foreach ($attempts as $attempt) {
    $error = thrown($attempt);
    $frames = array_slice($error->getTrace(), 0, -1);
    show($error::class, $error->errorInfo[0], shows_password([(string) $error, $error->errorInfo, $frames]));
}

$pdo = connect('jdbc:h2:mem:', 's3cret');
$attributes = [PDO::ATTR_SERVER_INFO, PDO::ATTR_CONNECTION_STATUS, PDO::ATTR_CLIENT_VERSION];
show(shows_password([$pdo, $pdo->query('SELECT 1'), array_map($pdo->getAttribute(...), $attributes)]));
show(strtok(thrown(fn () => $pdo->exec('SELECT s3cret, s3crets'))->errorInfo[2], '['));
?>
--EXPECT--
"PDOException" "28000" false
"PDOException" "28000" false
"PDOException" "28000" false
"PDOException" "IM002" false
"PDOException" "IM002" false
"PDOException" "90011" false
"PDOException" "90046" false
"PDOException" "90011" false
"PDOException" "HY000" false
false
"Column \"***\" not found; SQL statement:\nSELECT ***, s3crets "
