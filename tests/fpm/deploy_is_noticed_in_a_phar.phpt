--TEST--
A jar in a phar that has been replaced asks for a reload, unless it is the same
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . "/pool.inc";
JniBridge\Tests\Fpm\Pool::skipIfAbsent();
if (!extension_loaded("phar") && !is_file(PHP_EXTENSION_DIR . "/phar.so")) {
    die("skip only on a PHP that has phar");
}
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use JniBridge\Tests\Fpm\Site;

Site::compare(Site::pool(['sys_temp_dir' => temporary_folder()], ['phar']), [
    'replaced' => function (Site $site) {
        foreach (['old', 'old', 'new'] as $version) {
            $jar = $site->jar('app.jar', $version);
            $code = "(new Phar('$site->folder/upload.phar'))->addFile('$jar', 'app.jar');";
            run_php($code, ['phar.readonly' => 0], ['phar']);
            $site->rename('upload.phar', 'app.phar');
            yield $site->run("use_class_path(\$runtime, ['phar://$site->folder/app.phar/app.jar']);");
        }
    },
]);
?>
--EXPECT--
replaced: old, old, reload (hidden)
