--TEST--
A filling Java heap frees the dead closures and PHP cycles that hold its objects
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

jnibridge_jvm_start([], ['-Xmx96m']);
$list = java('java.util.List')->of(0);
foreach ([4, 28] as $megabytes) {
    for ($job = 0; $job < 400 / $megabytes; $job++) {
        $document = null;
        $document = java('byte[]')->new($megabytes << 20);
        $list->forEach(fn ($index) => $document[$index]);
    }
    show("closures that hold $megabytes MB");
}
unset($document);
foreach (['allocate', 'allocateDirect'] as $method) {
    for ($job = 0; $job < 300; $job++) {
        $page = new stdClass();
        [$page->self, $page->data] = [$page, java('java.nio.ByteBuffer')->$method(1 << 20)];
    }
    show("cycles that $method");
}
--EXPECT--
"closures that hold 4 MB"
"closures that hold 28 MB"
"cycles that allocate"
"cycles that allocateDirect"
