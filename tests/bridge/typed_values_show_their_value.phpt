--TEST--
A TypedValue compares, casts and dumps as what it holds
--FILE--
<?php

require __DIR__ . '/bridge.inc';

[$five, $six] = [jnibridge_cast(5, 'long'), jnibridge_cast(6, 'long')];
show((array) $five, var_export($five, true) === var_export($six, true));
show($five == 5, $five == jnibridge_cast(5, 'long'), $five < $six, (int) max($six, $five), (float) $five);
--EXPECT--
{"type":"long","value":5} false
true true true 6 5.0
