--TEST--
Bad input is refused with its cause, and nothing is written or lost
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$folder = temporary_folder();
chdir($folder);
$classes = sample_classes();
$good = zip_bytes($classes);
write_file('good.jar', $good);
write_file('out.jar', 'earlier');

function refused(array $files, mixed ...$options): void
{
    $before = folder_contents(getcwd());
    $failure = thrown(fn () => jnibridge_inline_accessors($files, ...$options));
    echo $failure ? $failure::class . ': ' . str_replace(getcwd() . '/', '', $failure->getMessage()) : 'accepted', "\n";
    echo folder_contents(getcwd()) === $before ? '' : "THE FOLDER CHANGED\n";
}

function refused_jar(string $bytes): void
{
    write_file('./bad.jar', $bytes);
    refused(['good.jar' => 'first.jar', 'bad.jar' => 'out.jar']);
}

$class = reset($classes);
$first = ['a' => ['content' => '1', 'method' => 0]];
$after = fn (array $entry) => zip_bytes($first + ['B.class' => $entry + ['content' => $class]]);
echo "-- archives\n";
refused_jar('');
refused_jar(substr($good, 0, 5000));
refused_jar(substr_replace($good, 'XX', strpos($good, "PK\1\2"), 2));
refused_jar(substr_replace($good, 'XX', strrpos($good, "PK\1\2"), 2));
refused_jar($after(['crc' => 1]));
refused_jar("#!\n" . $after(['packed' => str_repeat("\xff", 50)]));
refused_jar($after(['size' => 10]));
refused_jar($after(['flags' => 1]));
refused_jar($after(['method' => 12]));
refused_jar($after(['content' => substr($class, 0, 100)]));
refused_jar($after(['content' => 'text']));

echo "-- limits\n";
refused_jar(substr_replace($good, pack('V', strlen($good)), strrpos($good, "PK\1\2") + 20, 4));
refused_jar($after(['size' => 65 << 20]));
$bomb = ['content' => '', 'size' => 60 << 20, 'packed' => gzdeflate(str_repeat("\0", 1 << 20))];
refused_jar(zip_bytes(array_fill_keys(array_map(fn ($i) => "C$i.class", range(1, 20)), $bomb)));
refused_jar(zip_bytes(['AndroidManifest.xml' => '', 'classes.jar' => ['size' => 2 << 30] + $bomb]));

echo "-- arguments\n";
refused(['good.jar']);
refused(['good.jar' => 7]);
refused(['good.jar' => "a\0b"]);
refused(['missing.jar' => 'out.jar']);
refused(['good.jar' => 'out.jar'], ['missing.jar']);
refused(['good.jar' => 'out.jar'], keep: [1]);
refused(['good.jar' => 'out.jar', './good.jar' => 'other.jar']);

echo "-- outputs\n";
write_file('./second.jar', $good);
write_file('classes/A.txt', 'a');
write_file('precious/thesis.txt', 'years of work');
refused(['good.jar' => 'second.jar', 'second.jar' => 'out.jar']);
refused(['good.jar' => 'second.jar'], ['second.jar']);
refused(['good.jar' => 'out.jar', 'second.jar' => 'out.jar']);
refused(['good.jar' => 'classes']);
refused(['classes' => 'new.jar']);
refused(['classes' => 'classes/out']);
refused(['classes' => 'precious']);
write_file('project/Other.class', 'of another project');
refused(['classes' => 'project']);
refused(['good.jar' => 'first.jar', 'second.jar' => 'out.jar/below.jar']);

echo "-- a callback that throws\n";
foreach (['reading', 'writing'] as $wanted) {
    $progress = fn ($stage) => $stage === $wanted ? throw new Exception($stage) : null;
    refused(['good.jar' => 'out.jar'], progress: $progress);
}
echo "-- a fatal error in it, with one output staged\n";
echo run_php('
    $ends = 0;
    jnibridge_inline_accessors(
        ["good.jar" => "a.jar", "second.jar" => "b.jar"],
        progress: function ($stage, $done) use (&$ends) {
            $stage === "writing" && $done === 0 && ++$ends === 2 && str_repeat("x", 1 << 30);
        },
    );')['status'], ' ', implode(' ', preg_grep('/^[ab]\.jar|jnibridge/', scandir('.'))), "\n";

echo "-- open_basedir\n";
$outside = temporary_folder();
symlink(write_file("$outside/secret.txt", 'secret'), 'classes/link.txt');
foreach (["'good.jar' => '$outside/out.jar'", "'$outside/secret.txt' => 'out.jar'", "'classes' => 'copy'"] as $files) {
    $code = "try { jnibridge_inline_accessors([$files]); } catch (Error \$e) { echo \$e->getMessage(), \"\\n\"; }";
    echo run_program([...php_command(['open_basedir' => $folder]), '-r', $code])['output'];
}
?>
--EXPECTF--
-- archives
JniBridge\FormatException: Bad archive bad.jar at offset 0: it does not end as a zip archive does, so it is cut short or is no jar
JniBridge\FormatException: Bad archive bad.jar at offset 5000: it does not end as a zip archive does, so it is cut short or is no jar
JniBridge\FormatException: Bad archive bad.jar at offset %d: its directory is not where its last record says
JniBridge\FormatException: Bad archive bad.jar at offset %d: its directory is damaged (%s)
JniBridge\FormatException: Bad entry B.class in bad.jar at offset 32: its checksum is wrong
JniBridge\FormatException: Bad entry B.class in bad.jar at offset 35: its data does not inflate to the stated size
JniBridge\FormatException: Bad entry B.class in bad.jar at offset 32: its data does not inflate to the stated size
JniBridge\FormatException: Bad entry B.class in bad.jar at offset 32: it is encrypted
JniBridge\FormatException: Bad entry B.class in bad.jar at offset 32: it is neither stored nor deflated
JniBridge\FormatException: Bad class file bad.jar!/B.class at offset %d: it ends within the constant pool
JniBridge\FormatException: Bad class file bad.jar!/B.class at offset 0: it does not start with CA FE BA BE
-- limits
JniBridge\FormatException: Bad entry %s in bad.jar at offset %d: with it the entries are larger than the archive
JniBridge\FormatException: B.class in bad.jar is over the limit of 64 MiB for a class
JniBridge\FormatException: With C18.class in bad.jar, the classes inflate past the limit of 1024 MiB
JniBridge\FormatException: With classes.jar in bad.jar, the classes inflate past the limit of 1024 MiB
-- arguments
ValueError: jnibridge_inline_accessors(): Argument #1 ($files) must map each input to its output, as in ['in.jar' => 'out.jar']
TypeError: jnibridge_inline_accessors(): Argument #1 ($files) must hold paths as strings, int given
ValueError: jnibridge_inline_accessors(): Argument #1 ($files) must not hold a path that is empty or has a null byte
RuntimeException: Cannot read missing.jar: No such file or directory
RuntimeException: Cannot read missing.jar: No such file or directory
TypeError: jnibridge_inline_accessors(): Argument #3 ($keep) must hold patterns as strings, int given
ValueError: The input good.jar is given twice
-- outputs
ValueError: The output second.jar would overwrite or change second.jar, which is an input
ValueError: The output second.jar would overwrite or change second.jar, which is on the class path
ValueError: good.jar and second.jar would both be written to out.jar
RuntimeException: Cannot write classes: the output of good.jar must be a regular file too
RuntimeException: Cannot write new.jar: the output of classes must be a folder too
ValueError: The output classes/out would overwrite or change classes, which is an input
RuntimeException: Cannot replace the folder precious: it holds thesis.txt, which classes does not
RuntimeException: Cannot replace the folder project: it holds Other.class, which classes does not
RuntimeException: Cannot resolve the path out.jar/below.jar
-- a callback that throws
Exception: reading
Exception: writing
-- a fatal error in it, with one output staged
255 
-- open_basedir
%s/out.jar is outside open_basedir (%s)
%s/secret.txt is outside open_basedir (%s)
%s/classes/link.txt is outside open_basedir (%s)
