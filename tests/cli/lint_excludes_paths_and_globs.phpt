--TEST--
lint --exclude takes names, paths and globs, and does not enter an excluded folder
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder() . '/var/app';
foreach (['a.php', 'src/[id].php', 'src/b.tpl.php', 'src/old/c.php', 'src/vendor/d.php', 'vendor/e.php'] as $name) {
    write_file("$folder/$name", '<?php break;');
}
// Reading this would fail.
symlink('missing', "$folder/vendor/dangling.php");
symlink($folder, "$folder/../link");

function show(array $patterns, array $paths = ['.'], string $from = '.'): void
{
    global $folder;
    $options = array_map(fn ($pattern) => "--exclude=$pattern", $patterns);
    $result = run_command(['lint', '--json', ...$options, ...$paths], '<?php break;', "$folder/$from");
    $files = array_column(json_decode($result['output'], true)['findings'], 'file');
    echo str_replace($folder, 'APP', rtrim(implode(' ', $patterns) . ': ' . implode(' ', $files))), "\n", $result['errors'];
}

show(['vendor']);
show(['./vendor/']);
show(['vendor', 'src/old', '*.tpl.php', 'src/[id].php']);
show(['vendor', 'src/*.php']);
show(['vendor', 'src/**/?.php']);
show(['v[a-e]ndor', '[z-a', 'ol', '', 'app']);
show(["$folder/src", "$folder/../link/vendor"]);
echo "-- Paths on the command line\n";
show(['vendor'], ['a.php', 'vendor/e.php', 'src/vendor', '-']);
show(['../vendor', 'src/old', '../src/vendor'], ['..'], 'src');
show(['var', 'vendor'], ["$folder/src/old", "$folder/vendor"], '../../var/app/src/vendor');
?>
--EXPECT--
vendor: ./a.php ./src/[id].php ./src/b.tpl.php ./src/old/c.php
./vendor/: ./a.php ./src/[id].php ./src/b.tpl.php ./src/old/c.php ./src/vendor/d.php
vendor src/old *.tpl.php src/[id].php: ./a.php
vendor src/*.php: ./a.php ./src/old/c.php
vendor src/**/?.php: ./a.php ./src/[id].php ./src/b.tpl.php
v[a-e]ndor [z-a ol  app: ./a.php ./src/[id].php ./src/b.tpl.php ./src/old/c.php
APP/src APP/../link/vendor: ./a.php
-- Paths on the command line
vendor: a.php standard input
../vendor src/old ../src/vendor: ../a.php ../src/[id].php ../src/b.tpl.php
var vendor: APP/src/old/c.php
