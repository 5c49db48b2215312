--TEST--
The line in docs/maven.md makes Composer run it, with the jars of the packages that it installs
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$repository->publish('pdf', '1');
$repository->publish('tool', '1');
$project = new Project([], $repository->url());
foreach (['pdf', 'tool'] as $name) {
    $extra = ['jnibridge' => ['maven' => ["test:$name:1"]]];
    $project->write("packages/$name/composer.json", ['name' => "acme/$name", 'version' => '1.0', 'extra' => $extra]);
}
preg_match('/^"scripts": .*/m', file_get_contents(PROJECT_ROOT . '/docs/maven.md'), $line);
$project->ask([], json_decode('{' . $line[0] . '}', true) + [
    'require' => ['acme/pdf' => '*'],
    'require-dev' => ['acme/tool' => '*'],
    'repositories' => [['type' => 'path', 'url' => 'packages/*'], ['packagist.org' => false]],
    'config' => ['vendor-dir' => 'lib'],
]);

// The command's last word is `install`.
$command = implode(' ', array_map(escapeshellarg(...), array_slice($project->command(), 0, -1)));
$preload = escapeshellarg((string) getenv('LD_PRELOAD'));
chmod(write_file("$project->home/bin/jnibridge", "#!/bin/sh\nLD_PRELOAD=$preload exec $command \"\$@\"\n"), 0755);
$environment = $project->environment + [
    'PATH' => "$project->home/bin:" . getenv('PATH'),
    'COMPOSER_HOME' => "$project->home/composer",
    'COMPOSER_ALLOW_SUPERUSER' => '1',
    'COMPOSER_DISABLE_NETWORK' => '1',
];

foreach ([[], ['--no-dev']] as $options) {
    remove_tree("$project->folder/lib");
    // Debian's Composer is for Debian's PHP.
    $composer = ['/usr/bin/php', '/usr/bin/composer', 'install', '--no-interaction', '--no-ansi', ...$options];
    $result = run_program(['env', '-u', 'LD_PRELOAD', ...$composer], '', $project->folder, $environment);
    echo implode("\n", preg_grep('/jnibridge/', explode("\n", $result['errors']))), "\n";
    echo $result['output'], "exit $result[status]\n";
}
?>
--EXPECT--
> jnibridge install --update
Installed test:pdf:1
Installed test:tool:1
Wrote jnibridge.lock
lib/jnibridge/classpath.php lists 2 jars
exit 0
> jnibridge install
Installed test:pdf:1
Installed test:tool:1
lib/jnibridge/classpath.php lists 2 jars
exit 0
