--TEST--
lint --extension takes a double extension, a pattern, and spaces after commas
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
foreach (['a.php', 'b.blade.php', 'c.INC', 'dphp'] as $name) {
    write_file("$folder/$name", '<?php break;');
}
foreach (['blade.php', '*.php', 'phtml, inc'] as $extensions) {
    $result = json_decode(run_command(['lint', '--json', '--extension', $extensions, '.'], '', $folder)['output'], true);
    echo "$extensions: ", implode(' ', array_column($result['findings'], 'file')), "\n";
}
?>
--EXPECT--
blade.php: ./b.blade.php
*.php: ./a.php ./b.blade.php
phtml, inc: ./c.INC
