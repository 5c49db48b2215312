--TEST--
After an update, a worker is told to reload, or moves to a new shared JVM
--SKIPIF--
<?php
require __DIR__ . '/../fpm/pool.inc';
JniBridge\Tests\Fpm\Pool::skipIfAbsent();
?>
--FILE--
<?php
require __DIR__ . '/project.inc';
require __DIR__ . '/../fpm/pool.inc';

use JniBridge\Tests\Fpm\Pool;

$repository = new Repository();
foreach (['1', '2'] as $version) {
    $repository->publish('app', $version);
    $source = "public class App { public static int version() { return $version; } }";
    $file = write_file(temporary_folder() . '/App.java', $source);
    run_program([jdk_tool('javac'), '-J-XX:TieredStopAtLevel=1', '--release', '11', $file]);
    $class = file_get_contents(dirname($file) . '/App.class');
    $repository->put("app/$version/app-$version.jar", zip_bytes(['App.class' => $class]));
}
$project = new Project(['test:app:1'], $repository->url());
$project->install();

$list = var_export("$project->folder/vendor/jnibridge/classpath.php", true);
$request = "try {
    jnibridge_jvm_start(require $list);
    echo Java\\App::version();
} catch (JniBridge\\LinkError \$error) {
    echo str_contains(\$error->getMessage(), 'reload') ? 'reload' : \$error;
}";
$cached = ['opcache.validate_timestamps' => 0];
$pools = [new Pool($cached + ['jnibridge.jvm' => 'embedded']), new Pool($cached + own_jvm_settings())];
$ask = fn (string $code) => implode(' ', array_map(fn (Pool $pool) => $pool->run($code), $pools)) . "\n";

echo $ask($request);
$project->ask(['test:app:2']);
$project->install('--update');
echo 'While OPcache has the old list: ', $ask($request);
$ask("opcache_invalidate($list, true);");
echo 'With the new one: ', $ask($request);
?>
--EXPECT--
1 1
While OPcache has the old list: 1 1
With the new one: reload 2
