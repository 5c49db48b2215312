--TEST--
jnibridge_jvm_implement() takes a PHP object, closures or one closure
--FILE--
<?php

require __DIR__ . '/bridge.inc';

class Countdown
{
    public function __construct(private int $left)
    {
    }

    public function hasNext(): bool
    {
        return $this->left > 0;
    }

    public function next(): int
    {
        return $this->left--;
    }

    public function __toString(): string
    {
        return "$this->left left";
    }
}

$countdown = jnibridge_jvm_implement(['java.util.Iterator', 'java.io.Closeable'], new Countdown(3));
show(java('java.lang.String')->valueOf($countdown), [...$countdown], $countdown->close());
show(thrown(fn () => $countdown->remove())->javaClass, $countdown->equals($countdown));
$text = jnibridge_jvm_implement('java.lang.Appendable', [
    'append(C)Ljava/lang/Appendable;' => fn ($character) => show('char', $character),
    'append' => fn ($text) => show('text', $text),
]);
$text->append(jnibridge_cast('a', 'char'));
$text->append('abc', 1, 2);
show(jnibridge_jvm_implement('java.util.function.IntSupplier', fn () => 7)->getAsInt());
show_thrown(fn () => jnibridge_jvm_implement('java.util.Iterator', [])->next());
show_thrown(fn () => jnibridge_jvm_implement('java.util.Iterator', ['hasNxet' => fn () => true]));
show_thrown(fn () => jnibridge_jvm_implement('java.util.Iterator', ['next' => fn ($extra) => 1]));
show_thrown(fn () => jnibridge_jvm_implement('java.util.Iterator', ['next' => 5]));
show_thrown(fn () => jnibridge_jvm_implement('java.util.Iterator', [fn () => 1]));
show_thrown(fn () => jnibridge_jvm_implement('java.util.Iterator', fn () => 1));
show_thrown(fn () => jnibridge_jvm_implement('java.util.ArrayList', []));
show_thrown(fn () => jnibridge_jvm_implement([], []));
--EXPECT--
"3 left" [3,2,1] null
"java.lang.UnsupportedOperationException" true
"char" "a"
"text" "abc"
7
JniBridge\LinkError: java.util.Iterator.next() was called, but PHP gave it no implementation
JniBridge\LinkError: java.util.Iterator has no method hasNxet that this function can override; did you mean hasNext?
JniBridge\LinkError: java.util.Iterator has no method next that this function can override; it has:
  next()Ljava/lang/Object;
TypeError: next must be given a callable, not int
ValueError: The methods must be keyed by name, as in ['run' => fn () => ...]
TypeError: java.util.Iterator is not a one-method interface, so give its methods by name
JniBridge\LinkError: java.util.ArrayList is not an interface; jnibridge_jvm_extend() subclasses a class
ValueError: Name at least one interface to implement
