--TEST--
Jars that are named one after another, after the first use, work together
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

java('java.lang.Math');

// Calls with no use between them make one annex.
jnibridge_jvm_start([debian_jar('slf4j-api')]);
jnibridge_jvm_start([debian_jar('slf4j-simple')]);
show(java('org.slf4j.LoggerFactory')->getLogger('name')::class);

jnibridge_jvm_start([debian_jar('commons-math3')]);
java('java.lang.Math')->abs(1);
jnibridge_jvm_start([debian_jar('h2')]);

$both = new class implements Java\org\apache\commons\math3\analysis\UnivariateFunction, Java\org\h2\api\Trigger {
    public function value(float $x): float
    {
        return $x - 2;
    }
};
show(java('org.apache.commons.math3.analysis.solvers.BrentSolver')->new()->solve(100, $both, 0, 4));

$connection = java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:');
show(jnibridge_to_php($connection->createStatement()->executeQuery('SELECT 6 * 7 AS N')));
show(java('java.lang.Class')->forName('org.h2.Driver')->getName());
show(count(jnibridge_jvm_list()));
?>
--EXPECT--
"Java\\org\\slf4j\\impl\\SimpleLogger"
2.0
[{"N":42}]
"org.h2.Driver"
1
