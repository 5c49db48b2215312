--TEST--
Make generates a file again when any of its inputs changes, and otherwise leaves it
--SKIPIF--
<?php
if (PHP_PREFIX !== '/usr') die("skip only on the system's PHP");
if (getenv('SKIP_ASAN')) die('skip not under the sanitizers');
?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

// A copy, so that the real tree stays as it is. `make --touch` stands in for running the generators.
$root = realpath(PROJECT_ROOT);
$folder = temporary_folder();
$sources = [];
foreach (new RecursiveIteratorIterator(new RecursiveDirectoryIterator("$root/src")) as $file) {
    if (preg_match('/\.(re|y|inc|java)$/', $name = substr((string) $file, strlen("$root/")))) {
        $sources[$name] = file_get_contents((string) $file);
        write_file("$folder/$name", $sources[$name]);
    }
}
$makefile = file_get_contents("$root/Makefile");
preg_match('/^srcdir = (.*)$/m', $makefile, $configured);
// Only at the start of a path, as the tree may be in a folder such as /src.
$pathsInTree = '~(?<![^\s=:])' . preg_quote($configured[1], '~') . '(?![^\s/])~';
write_file("$folder/Makefile", preg_replace($pathsInTree, $folder, $makefile));

$inputs = [];
foreach ($sources as $name => $text) {
    if (preg_match('~^src/(.*)\.(re|y)$~', $name, $match)) {
        preg_match_all('/!include(?::re2c)? +"(.*?)"/', $text, $includes);
        $inputs["build/generated/$match[1].c"] = [$name, ...preg_filter('/^/', dirname($name) . '/', $includes[1])];
        $inputs += $match[2] === 'y' ? ["build/generated/$match[1].h" => [$name]] : [];
    }
}
$inputs['build/generated/jdk_table.h'] = preg_grep('~^src/java/jdk/.*\.java$~', array_keys($sources));
$inputs['build/generated/helper_table.h'] = preg_grep('~^src/jvm/.*\.java$~', array_keys($sources));
var_dump(in_array('src/php/scanner/patterns.inc', $inputs['build/generated/php/scanner/code.c']));

function make(string ...$arguments): int
{
    global $folder;
    return run_program(['make', ...$arguments], '', $folder, ['MAKEFLAGS' => null])['status'];
}

/** Those of the generated files that make would generate again. */
function stale(array $targets, string ...$arguments): array
{
    global $folder;
    return array_filter($targets, fn ($target) => make('--question', $target, ...$arguments) === 1);
}

$all = array_keys($inputs);
foreach ($all as $target) {
    write_file("$folder/$target", '');
}
make('--touch', ...$all);
echo 'stale at first: ', count(stale($all)), "\n";

foreach ($inputs as $target => $names) {
    foreach ([...preg_filter('/^/', "$folder/", $names), 'Makefile'] as $input) {
        echo stale([$target], "--what-if=$input") ? '' : "$target does not follow $input\n";
    }
}

write_file("$folder/jdk/release", 'JAVA_VERSION="99"');
echo 'with another JDK, all: ', json_encode(stale($all, "JNIBRIDGE_JDK=$folder/jdk") === $all), "\n";
unlink("$folder/" . current(preg_grep('~^src/jvm/java/~', array_keys($sources))));
echo 'without one of the helpers: ', implode(stale(['build/generated/helper_table.h'])), "\n";
?>
--EXPECT--
bool(true)
stale at first: 0
with another JDK, all: true
without one of the helpers: build/generated/helper_table.h
