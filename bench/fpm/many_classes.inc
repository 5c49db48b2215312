<?php

/** A request that uses 30 of the JDK's classes once each, written in both styles. */

declare(strict_types=1);

namespace JniBridge\Bench;

/** A call of a constructor or static method, or a constant. Several of these classes have dozens of constants. */
const CLASS_USES = [
    'java.io.ByteArrayOutputStream' => 'new()',
    'java.io.File' => 'new("report.pdf")',
    'java.io.StringReader' => 'new("text")',
    'java.io.StringWriter' => 'new()',
    'java.lang.Character' => 'isDigit("1")',
    'java.lang.Integer' => 'MAX_VALUE',
    'java.lang.Long' => 'parseLong("12")',
    'java.lang.Math' => 'max(1, 2)',
    'java.lang.StringBuilder' => 'new()',
    'java.lang.System' => 'nanoTime()',
    'java.math.BigDecimal' => 'new("19.99")',
    'java.math.BigInteger' => 'valueOf(7)',
    'java.math.RoundingMode' => 'HALF_UP',
    'java.net.URI' => 'create("a/b")',
    'java.nio.ByteBuffer' => 'allocate(16)',
    'java.nio.charset.StandardCharsets' => 'UTF_8',
    'java.sql.Types' => 'VARCHAR',
    'java.time.Duration' => 'ofSeconds(5)',
    'java.time.Instant' => 'now()',
    'java.time.LocalDate' => 'of(2024, 1, 1)',
    'java.time.format.DateTimeFormatter' => 'ISO_DATE',
    'java.util.ArrayList' => 'new()',
    'java.util.HashMap' => 'new()',
    'java.util.LinkedHashMap' => 'new()',
    'java.util.Locale' => 'ROOT',
    'java.util.Optional' => 'empty()',
    'java.util.TreeSet' => 'new()',
    'java.util.concurrent.ConcurrentHashMap' => 'new()',
    'java.util.concurrent.TimeUnit' => 'SECONDS',
    'java.util.regex.Pattern' => 'quote("a")',
];

function uses_of_php_classes(): string
{
    $code = '';
    foreach (CLASS_USES as $name => $use) {
        $class = 'Java\\' . strtr($name, '.', '\\');
        $code .= '$result = ' . (str_starts_with($use, 'new(') ? "new $class" . substr($use, 3) : "$class::$use") . ';';
    }
    return $code;
}

function uses_of_java_classes(): string
{
    $code = '';
    foreach (CLASS_USES as $name => $use) {
        $code .= "\$result = jnibridge_jvm_class('$name')->$use;";
    }
    return $code;
}
