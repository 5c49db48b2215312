--TEST--
PHPUnit's assertEquals and Symfony's VarDumper tell objects apart
--FILE--
<?php

use PHPUnit\Framework\Assert;
use PHPUnit\Framework\ExpectationFailedException;
use Symfony\Component\VarDumper\Cloner\VarCloner;
use Symfony\Component\VarDumper\Dumper\CliDumper;

require __DIR__ . '/objects.inc';

// Debian's libraries are older than the newest PHP that the tests run on, and need not be on its include path.
error_reporting(E_ALL & ~E_DEPRECATED);
set_include_path('/usr/share/php');
require 'PHPUnit/Autoload.php';
require 'Symfony/Component/VarDumper/autoload.php';

// They measure text with mbstring, which not every PHP has. No text here needs measuring exactly.
if (!function_exists('mb_strlen')) {
    function mb_strlen(string $text, ?string $encoding = null): int
    {
        return strlen($text);
    }

    function mb_substr(string $text, int $start, ?int $length = null, ?string $encoding = null): string
    {
        return substr($text, $start, $length);
    }
}

function symfony_dump(object $object): string
{
    return preg_replace('/\{#\d+/', '{', (new CliDumper(null, 'UTF-8'))->dump((new VarCloner())->cloneVar($object), true));
}

$checked = 0;
foreach (pairs_to_compare() as $name => [$left, $right, $alike]) {
    $checked++;
    // Both tools tell any two PHP classes apart.
    $alike = $alike && $left::class === $right::class;
    $failure = thrown(fn () => Assert::assertEquals(['wrapped' => $left], ['wrapped' => $right]));
    if ($alike ? $failure !== null : !$failure instanceof ExpectationFailedException) {
        echo "assertEquals is wrong for $name: ", $failure?->getMessage(), "\n";
    }
    if ((symfony_dump($left) === symfony_dump($right)) !== $alike) {
        echo "VarDumper is wrong for $name\n";
    }
}
echo "$checked pairs\n";

echo thrown(fn () => Assert::assertEquals(decimal('1.00'), decimal('999.99')))->getComparisonFailure()->getActualAsString(), "\n";
show(thrown(fn () => Assert::assertGreaterThan(decimal('2'), decimal('10'))));
show(thrown(fn () => Assert::assertEqualsCanonicalizing([decimal('2'), decimal('10')], [decimal('10'), decimal('2')])));
$point = java('java.awt.Point')->new(...);
show(thrown(fn () => Assert::assertEqualsCanonicalizing([$point(1, 2), $point(3, 4)], [$point(3, 4), $point(1, 2)])));
show(thrown(fn () => Assert::assertEqualsCanonicalizing([$point(1, 2), $point(3, 4)], [$point(3, 5), $point(1, 2)]))::class);
show(thrown(fn () => Assert::assertNotEmpty(java('java.util.List')->of(1))), thrown(fn () => Assert::assertEmpty(java('java.util.List')->of())));
show(thrown(fn () => Assert::assertCount(2, java('int[]')->new(2))), thrown(fn () => Assert::assertEmpty(java('java.util.Map')->of())));
show(thrown(fn () => Assert::assertArrayHasKey('a', java('java.util.Map')->of('a', 1))));
--EXPECT--
70 pairs
Java\java\math\BigDecimal Object (
    'class' => 'java.math.BigDecimal'
    'runtime' => 'jvm'
    'string' => '999.99'
)
null
null
null
"PHPUnit\\Framework\\ExpectationFailedException"
null null
null null
null
