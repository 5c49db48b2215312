--TEST--
A loader goes on as if it had loaded the library, and a sibling is loaded
--FILE--
<?php
require __DIR__ . '/half.inc';

half('Loaders$Unpacking')->load();
show(half('Loaders$Unpacking')->loaded, half('Loaders$TidyingLoader')->initialize());
show(half('Loaders$InInitializer')->loaded, half('Loaders$InInitializer')->ANSWER, half('Loaders$GivingUp')->load());
show(half('Loaders$Sibling')->answer(), array_column(jnibridge_libraries(), 'name'));

$versioned = half('Loaders$Versioned');
$versioned->init();
show($versioned->loaded);
echo strstr(thrown(fn () => $versioned->size)->getMessage(), '. The host', true), "\n";
?>
--EXPECT--
true true
true 42 null
7 ["half","sibling"]
true
The field half.Loaders$Versioned.size has no value, since its loader could not run in full
