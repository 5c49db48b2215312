--TEST--
Configure names the package to install for each thing that it cannot find
--SKIPIF--
<?php
if (PHP_PREFIX !== '/usr') die("skip only on the system's PHP");
if (getenv('SKIP_ASAN')) die('skip not under the sanitizers');
?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$folder = temporary_folder();
// A tree of links, so that the real one stays configured as it is.
foreach (['build', 'config.m4', 'src'] as $name) {
    symlink(realpath(PROJECT_ROOT) . "/$name", "$folder/$name");
}
copy(PROJECT_ROOT . '/configure', "$folder/configure");

foreach (['--with-jnibridge-jdk', 'JNIBRIDGE_BISON', 'PKG_CONFIG_LIBDIR'] as $setting) {
    $result = run_program(['bash', 'configure', '--quiet', "$setting=$folder/missing"], '', $folder);
    echo $result['status'], ' ', strstr($result['errors'], 'jnibridge needs');
}
?>
--EXPECT--
1 jnibridge needs JDK 17 or later, which --with-jnibridge-jdk=DIR can name. Install default-jdk-headless (Debian, Ubuntu) or openjdk (Homebrew).
1 jnibridge needs bison 3 or later on PATH. Install bison (Debian, Ubuntu) or bison (Homebrew).
1 jnibridge needs libffi 3.0 or later. Install libffi-dev (Debian, Ubuntu) or libffi (Homebrew).
