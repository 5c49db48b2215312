<?php

/** Whole runs of the commands natives, check, call, stubs, tokens and install, beside a peer or PHP's own start-up. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/../harness.php';

only_without_jit();

/** @return list<string> */
function jnibridge(string ...$words): array
{
    return php_command(dirname(__DIR__, 2) . '/bin/jnibridge', ...$words);
}

$floor = php_command('-r', '');
$lz4 = ['lz4-java', '--classpath', '/usr/share/java/lz4-java.jar'];
$hash = ['net.jpountz.xxhash.XXHashJNI', 'XXH32', 'hello', '0', '5', '0'];
$source = '/usr/share/php/Twig/Environment.php';
$printTokens = 'foreach (PhpToken::tokenize(file_get_contents($argv[1])) as $token) {
    printf("%5d  %-28s%s\n", $token->line, $token->getTokenName(), json_encode($token->text));
}';

compare_commands('jnibridge --version', jnibridge('--version'), 'an empty script', $floor);
compare_commands('jnibridge natives: lz4', jnibridge('natives', ...$lz4), 'an empty script', $floor);
compare_commands(
    'jnibridge check: lz4',
    jnibridge('check', '--only', 'net.jpountz.xxhash', ...$lz4),
    'an empty script',
    $floor,
);
compare_commands('jnibridge call: XXH32', jnibridge('call', ...$lz4, ...$hash), 'an empty script', $floor);
compare_commands(
    'jnibridge tokens: one file',
    jnibridge('tokens', $source),
    'a PhpToken loop',
    php_command('-r', $printTokens, $source),
);

$folder = dirname(__DIR__) . '/.build/stubs';
$guava = '/usr/share/java/guava.jar';
$named = preg_grep('/\$\d|-info/', (new \JniBridge\ClassPath([$guava]))->names(), PREG_GREP_INVERT) ?: [];
compare_commands(
    'jnibridge stubs: ArrayList and what it leads to',
    jnibridge('stubs', '-o', $folder, 'java.util.ArrayList'),
    'javap, on that class alone',
    ['javap', 'java.util.ArrayList'],
);
compare_commands(
    'jnibridge stubs: Guava and what it leads to',
    jnibridge('stubs', '--json', '-o', $folder, $guava),
    'javap, on Guava alone',
    ['javap', '-cp', $guava, ...$named],
);

$project = dirname(__DIR__) . '/.build/install';
$repositories = ['debian' => 'file:///usr/share/maven-repo', 'central' => false];
$extra = ['jnibridge' => ['maven' => ['org.apache.xmlgraphics:fop:2.8'], 'repositories' => $repositories]];
is_dir($project) || mkdir($project, recursive: true);
file_put_contents("$project/composer.json", json_encode(['extra' => $extra]));
// Debian's jars stay out of the user's own cache.
file_put_contents("$project/settings.xml", "<settings><localRepository>$project/cache</localRepository></settings>");
$install = jnibridge('install', '--settings', "$project/settings.xml", $project);
compare_commands('jnibridge install: FOP, nothing to do', $install, 'an empty script', $floor);
