--TEST--
Each object has the PHP class of its Java one, with all its supertypes
--FILE--
<?php
require __DIR__ . '/classes.inc';

show_in_both_runtimes(<<<'PHP'
    use Java\java\lang\{Cloneable, Enum, Object_, Runnable};
    use Java\java\util\{AbstractList, ArrayList, Collection, List_, Map, Map_Entry};
    use Java\zoo\{Animal, Animal_Cat, Animal_Size, Named};

    // Nothing has named these classes yet, and instanceof does not autoload.
    $cat = jnibridge_jvm_class('zoo.Animal.Cat')->new();
    show($cat instanceof Animal, $cat instanceof Named, $cat instanceof Cloneable, $cat instanceof Object_);
    show($cat instanceof JniBridge\JavaObject, $cat instanceof Runnable, $cat instanceof Animal_Size);
    echo implode(' ', [$cat::class, ...class_parents($cat)]), "\n";

    foreach ([Animal::stray(), Animal::anonymous(), Animal_Size::LARGE] as $object) {
        echo $object::class, ' < ', get_parent_class($object), "\n";
    }
    show(Animal::lambda() instanceof Runnable, Animal::anonymous() instanceof Named, Animal_Size::LARGE instanceof Enum);

    $size = fn (Collection $items): int => $items->size();
    show($size(new ArrayList([1, 2])), $size(List_::of()), Map::entry(1, 2) instanceof Map_Entry);
    echo strstr(thrown(fn () => $size($cat))->getMessage(), 'must be'), "\n";

    show(class_exists(ArrayList::class), class_exists(List_::class), interface_exists(List_::class));
    show(is_subclass_of(ArrayList::class, AbstractList::class), is_subclass_of(List_::class, Collection::class));
    show(is_a(Animal_Cat::class, Named::class, true), is_subclass_of(Animal::class, Animal_Cat::class));
    foreach ([Animal::class, Animal_Cat::class, Animal_Size::class, Named::class] as $name) {
        $class = new ReflectionClass($name);
        show($class->getShortName(), $class->isAbstract(), $class->isFinal(), $class->isInterface());
    }
    show(jnibridge_instance_of($cat, Named::class), jnibridge_instance_of($cat, List_::class));
    show(jnibridge_jvm_class(Animal_Cat::class) === jnibridge_jvm_class($cat->getClass()));
    show(jnibridge_call(Animal::class, 'kingdom'), jnibridge_alloc(Animal_Cat::class)->firstSound);
    PHP);
?>
--EXPECT--
true true true true
true false false
Java\zoo\Animal_Cat Java\zoo\Animal Java\java\lang\Object_ JniBridge\JavaInstance
Java\zoo\Animal_Stray < Java\zoo\Animal
Java\zoo\Animal_1 < Java\java\lang\Object_
Java\zoo\Animal_Size_1 < Java\zoo\Animal_Size
true true true
2 0 true
must be of type Java\java\util\Collection, Java\zoo\Animal_Cat given, called in script.php on line 18
true false true
true true
true false
"Animal" true false false
"Animal_Cat" false true false
"Animal_Size" false true false
"Named" false false true
true false
true
"animals" null
