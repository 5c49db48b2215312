<?php

/** Compares `bin/jnibridge class` with `javap -c -p`. */

declare(strict_types=1);

require_once __DIR__ . '/../support/command.inc';

/** A line, without what the two write differently on purpose, and without the spacing that JDKs differ in. */
function comparable(string $line): string
{
    // Older JDKs print some numbers with more digits than they need.
    if (preg_match('~^(.*// (float|double) )([-0-9.E]+)[fd]$~', $line, $number)) {
        $line = $number[1] . bin2hex(pack($number[2] === 'float' ? 'g' : 'e', (float) $number[3]));
    }
    // javap leaves the slashes in a generic method's exceptions.
    $line = preg_replace_callback('/\) throws .*;$/', fn ($clause) => strtr($clause[0], '/', '.'), $line);
    // What a terminal would hide is escaped here. Half a surrogate pair is U+FFFD here, and a question mark there.
    $line = preg_replace_callback('/\\\\x([0-9A-F]{2})/', fn ($byte) => hex2bin($byte[1]), $line);
    return trim(preg_replace('/ +/', ' ', str_replace("\u{FFFD}", '?', $line)));
}

/** Returns the number of lines compared, and the first few that differ, each with javap's. */
function compare_with_javap(string $container): array
{
    $names = (new JniBridge\ClassPath([$container]))->names();
    if ($names === []) {
        return [0, []];
    }
    // By URL, since javap would take a class that the JDK has too from there.
    $base = is_dir($container) ? "$container/" : "jar:file:$container!/";
    $javap = [jdk_tool('javap'), '-J-Dfile.encoding=UTF-8', '-J-Dstdout.encoding=UTF-8', '-c', '-p'];
    $theirs = '';
    foreach (array_chunk($names, 2000) as $some) {
        $files = array_map(fn ($name) => $base . strtr($name, '.', '/') . '.class', $some);
        $theirs .= run_program([...$javap, ...$files])['output'];
    }
    $ours = run_command(['class', $container]);
    return differences($ours['output'] . $ours['errors'], $theirs);
}

function differences(string $ours, string $theirs): array
{
    $ours = explode("\n", preg_replace('~^    // JNI symbol: .*\n~m', '', $ours));
    $theirs = explode("\n", $theirs);
    $differences = count($ours) === count($theirs) ? [] : [count($ours) . ' lines, and javap ' . count($theirs)];
    foreach ($ours as $index => $line) {
        $other = $theirs[$index] ?? '';
        if ($line !== $other && count($differences) < 5 && comparable($line) !== comparable($other)) {
            $differences[] = "$line\n$other";
        }
    }
    return [count($ours), $differences];
}
