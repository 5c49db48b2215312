--TEST--
What a failed statement would have set through other methods, objects and lambdas has no value either
--FILE--
<?php
require __DIR__ . '/half.inc';

foreach (['ByMethod', 'ByHelper', 'ByLambda', 'ByAlias', 'Inherited', 'ByReflection'] as $name) {
    echo strstr(thrown(fn () => half("Indirect\$$name")->get())->getMessage(), ', since', true), "\n";
}
show(half('Indirect$ByReflection')->other());
?>
--EXPECT--
The field half.Indirect$ByMethod.SETTINGS has no value
The field half.Indirect$ByHelper.size has no value
The field half.Indirect$ByLambda.size has no value
The field half.Indirect$ByAlias.alias has no value
The field half.Indirect$Base.size has no value
The field half.Indirect$ByReflection.field has no value
1
