<?php

// Writes the result of jnibridge_opcodes() in the words of OPcache's debug dump, and compares the two.

require_once __DIR__ . '/../support/helpers.inc';

const DUMP_SETTINGS = [
    'opcache.enable_cli' => 1,
    'opcache.file_update_protection' => 0,
    'opcache.memory_consumption' => 512,
    'opcache.max_accelerated_files' => 20000,
    'error_reporting' => E_ERROR,
    'memory_limit' => '1G',
];
const DUMP_TYPES = ['int' => 'long', 'float' => 'double'];
const DUMP_FLAGS = ['global-lock' => 'global+lock', 'dim-write' => 'dim write'];
const DUMP_ESCAPES = ["\n" => '\n', "\r" => '\r', "\t" => '\t', "\f" => '\f', "\v" => '\v', "\e" => '\e'];
const OPERAND_FLAGS = ['no-autoload', 'silent', 'exception', 'unqualified-in-namespace'];

function dump_string(string $text): string
{
    if (PHP_VERSION_ID >= 80500) {
        $escape = fn ($match) => DUMP_ESCAPES[$match[0]] ?? sprintf('\x%02X', ord($match[0]));

        return preg_replace_callback('/[^ -~]/', $escape, addcslashes($text, '"\\'));
    }
    $text = strstr("$text\0", "\0", true);

    return PHP_VERSION_ID >= 80400 ? addcslashes($text, '"\\') : $text;
}

/** C's %g. */
function dump_float(float $number): string
{
    if (!is_finite($number)) {
        return is_nan($number) ? 'nan' : ($number < 0 ? '-inf' : 'inf');
    }

    return preg_replace(['/\.0e/', '/e([+-])(\d)$/'], ['e', 'e${1}0$2'], sprintf('%.6g', $number));
}

function dump_operand(?array $operand, array $variables): string
{
    $value = $operand['value'] ?? null;

    return match ($operand['kind'] ?? null) {
        null => '',
        'const' => match (get_debug_type($value)) {
            'null' => ' null',
            'bool' => $value ? ' bool(true)' : ' bool(false)',
            'int' => " int($value)",
            'float' => ' float(' . dump_float($value) . ')',
            'string' => ' string("' . dump_string($value) . '")',
            'array' => ' array(...)',
        },
        'expression' => ' zval(type=11)',
        'cv' => ' CV' . array_search($value, $variables, true) . "(\$$value)",
        'tmp' => " T$value",
        'var' => " V$value",
        'jump' => sprintf(' %04d', $value),
        'number' => " $value",
        'try' => " try-catch($value)",
        'keyword' => in_array($value, ['self', 'parent', 'static']) ? " ($value)" : ' ' . strtoupper($value),
        'table' => implode(array_map(dump_case(...), $value)) . ' default:',
    };
}

function dump_case(array $row): string
{
    $case = is_int($row['case']) ? $row['case'] : '"' . strstr("{$row['case']}\0", "\0", true) . '"';

    return sprintf(' %s: %04d,', $case, $row['target']);
}

function dump_keyword(string $opcode, string $keyword): string
{
    if (str_starts_with($opcode, 'FRAMELESS')) {
        return "($keyword)";
    }
    $types = array_map(fn ($type) => DUMP_TYPES[$type] ?? $type, explode('|', $keyword));
    if (count($types) === 1 && $keyword !== 'mixed') {
        return " ($types[0])";
    }
    $order = ['null', 'bool', 'false', 'true', 'long', 'double', 'string', 'array', 'object', 'resource'];

    return ' TYPE [' . ($keyword === 'mixed' ? 'any' : implode(', ', array_intersect($order, $types))) . ']';
}

function dump_flags(array $flags): string
{
    return implode(array_map(fn ($flag) => ' (' . (DUMP_FLAGS[$flag] ?? $flag) . ')', $flags));
}

function dump_opcode(array $opcode, array $variables): string
{
    ['name' => $name, 'extended' => $extended] = $opcode;
    $operandFlags = dump_flags(array_intersect($opcode['flags'], OPERAND_FLAGS));
    $first = dump_operand($opcode['op1'], $variables);
    $second = dump_operand($opcode['op2'], $variables);
    if (in_array($name, ['FREE', 'FE_FREE']) && $second !== '') {
        $second = " loop-end(+{$opcode['op2']['value']})";
    }
    if ($name === 'INSTANCEOF' || str_contains($name, 'STATIC_PROP')) {
        $second .= $operandFlags;
    } else {
        $first .= $operandFlags;
    }

    return ($opcode['result'] ? ltrim(dump_operand($opcode['result'], $variables)) . ' = ' : '') . $name
        . match ($extended['kind'] ?? null) {
            'number' => " {$extended['value']}",
            'keyword' => dump_keyword($name, $extended['value']),
            default => '',
        }
        . dump_flags(array_diff($opcode['flags'], OPERAND_FLAGS, ['last', 'implicit']))
        . $first . $second
        . (($extended['kind'] ?? null) === 'jump' ? dump_operand($extended, $variables) : '');
}

function dump_op_array(array $function): string
{
    $text = sprintf(
        "\n%s:\n; lines=%d vars=%d %d-%d\n",
        $function['name'] === '{main}' ? '$_main' : $function['name'],
        count($function['opcodes']),
        count($function['variables']),
        $function['line'],
        $function['end_line'],
    );
    foreach ($function['opcodes'] as $index => $opcode) {
        $text .= sprintf('%-5s', sprintf('%04d', $index)) . dump_opcode($opcode, $function['variables']) . "\n";
    }
    $text .= $function['live_ranges'] ? "LIVE RANGES:\n" : '';
    foreach ($function['live_ranges'] as $range) {
        $kind = $range['kind'] === 'value' ? 'tmp/var' : $range['kind'];
        $text .= sprintf("     %d: %04d - %04d (%s)\n", $range['slot'], $range['start'], $range['end'], $kind);
    }
    $text .= $function['try_regions'] ? "EXCEPTION TABLE:\n" : '';
    foreach ($function['try_regions'] as $region) {
        $text .= '     ' . implode(', ', array_map(fn ($at) => $at === null ? '-' : sprintf('%04d', $at), $region));
        $text .= $region['finally_end'] === null || PHP_VERSION_ID >= 80500 ? "\n" : '';
    }

    return $text;
}

/** OPcache's dump of each file. It declares what it compiles, so after a clash of names a new process goes on. */
function opcache_dumps(array $files, bool $optimize): array
{
    $settings = DUMP_SETTINGS + ['opcache.opt_debug_level' => $optimize ? '0x20000' : '0x10000'];
    $code = 'while ($file = fgets(STDIN)) { opcache_compile_file(rtrim($file)); fwrite(STDERR, "\0"); }';
    $dumps = [];
    while (count($dumps) < count($files)) {
        $rest = implode("\n", array_slice($files, count($dumps)));
        $parts = explode("\0", run_program([...php_command($settings, ['opcache']), '-r', $code], $rest)['errors']);
        array_push($dumps, ...(array_slice($parts, 0, -1) ?: throw new RuntimeException("OPcache failed: $parts[0]")));
    }
    $header = '/^     ; \((lines=\d+), args=\d+, (vars=\d+).*\n'
        . '     ; \(\w+ optimizer\)\n     ; .*:(\d+-\d+)\n(     ; return.*\n)?/m';

    // Type 13 is a pointer to the attributes of a constant.
    return array_combine($files, preg_replace([$header, '/ zval\(type=13\)/'], ["; \$1 \$2 \$3\n", ''], $dumps));
}

/** Extensions and settings decide what calls compile to, so both sides run with the same ones. */
function own_dumps(array $files, bool $optimize): array
{
    $code = sprintf(
        'require %s; while ($file = rtrim((string) fgets(STDIN))) {
            $functions = jnibridge_opcodes(file_get_contents($file), %d, filename: realpath($file));
            echo implode(array_map(dump_op_array(...), $functions)), "\0";
        }',
        var_export(__FILE__, true),
        $optimize,
    );
    $command = [...php_command(DUMP_SETTINGS, ['opcache']), '-r', $code];

    return array_combine($files, explode("\0", run_program($command, implode("\n", $files))['output'], -1));
}

/** The first line that differs, for each file whose dumps do. */
function differences_from_opcache(array $files, bool $optimize): array
{
    // The name of an anonymous class ends with a count of all that the process has compiled.
    $uncounted = fn (array $dumps) => preg_replace('/(:\d+\$)[\da-f]+"/', '$1"', $dumps);
    $ours = $uncounted(own_dumps($files, $optimize));
    $differences = [];
    foreach ($uncounted(opcache_dumps($files, $optimize)) as $file => $dump) {
        if ($dump !== $ours[$file]) {
            $start = (int) strrpos(substr($dump, 0, strspn($dump ^ $ours[$file], "\0")), "\n");
            $differences[$file] = 'OPcache: ' . strtok(substr($dump, $start), "\n")
                . '; jnibridge: ' . strtok(substr($ours[$file], $start), "\n");
        }
    }

    return $differences;
}
