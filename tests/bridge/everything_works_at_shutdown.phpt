--TEST--
Calls and callbacks work in shutdown functions and destructors
--FILE--
<?php

require __DIR__ . '/bridge.inc';

class Late
{
    public function __destruct()
    {
        show('destructor', relay()->perform(fn ($value) => $value, 1), java('bridge.Callers')->supply(fn () => 2));
    }
}

$late = new Late();
register_shutdown_function(fn () => show('shutdown', count(java('java.util.ArrayList')->new([1, 2, 3]))));
--EXPECT--
"shutdown" 3
"destructor" 1 2
