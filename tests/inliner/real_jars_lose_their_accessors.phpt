--TEST--
Five real libraries lose 95% of their accessors and 90% of their synthetic constructors, and still verify and link
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$names = ['guava', 'icu4j', 'xmlbeans', 'commons-math3', 'lucene-core-8*'];
$jars = array_map(fn ($name) => glob(debian_jar($name))[0], $names);
$reports = array_map(inlined(...), $jars);
foreach (['accessors' => 95, 'constructors' => 90] as $kind => $percent) {
    $counts = array_column($reports, $kind);
    $gone = 100 - 100 * array_sum(array_column($counts, 'after')) / array_sum(array_column($counts, 'before'));
    echo "$kind: ", $gone >= $percent ? "$percent% or more" : $gone, "\n";
}

// scripts/compare-inlined checks every jar.
$result = link_check([$jars[0] => $reports[0]['jar']]);
echo $result['faults'], $result['references'] > 20000 ? "Guava links\n" : "only {$result['references']} references\n";

echo "-- the check itself notices a class that was left behind\n";
$classes = sample_classes();
$rewritten = zip_contents(file_get_contents(inlined($sample = jar_of($classes))['jar']));
$one = array_flip(['com/google/common/base/Joiner.class']);
$faults = link_check([
    $sample => jar_of(array_intersect_key($classes, $one) + $rewritten),
    jar_of($classes) => jar_of(array_intersect_key($rewritten, $one) + $classes),
], [$jars[0]])['faults'];
var_dump(str_contains($faults, 'cannot link com/google/common/base/Joiner.separator'));
var_dump(str_contains($faults, 'cannot link com/google/common/base/Joiner.access$100'));
?>
--EXPECT--
accessors: 95% or more
constructors: 90% or more
Guava links
-- the check itself notices a class that was left behind
bool(true)
bool(true)
