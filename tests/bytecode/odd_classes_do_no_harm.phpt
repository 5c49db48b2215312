--TEST--
Odd members, odd supertypes and results of the wrong class are errors or harmless
--FILE--
<?php
require __DIR__ . '/damage.inc';

function show_class(Assembly $class, ?Closure $use = null): void
{
    $class->method('make()I', "new $class->name, invokevirtual java/lang/Object.toString:()Ljava/lang/String;, pop, iconst_1, ireturn");
    $class->save(class_folder());
    show_outcome($class->name, fn () => $use ? $use(jnibridge_class($class->name)) : jnibridge_class($class->name)->make());
}

show_class(new Assembly('OwnParent', 'OwnParent'));
show_class(new Assembly('OwnInterface', interfaces: ['OwnInterface']));
show_class(new Assembly('Text', 'java/lang/String'));
show_class(new Assembly('Type', interfaces: ['java/lang/Class']));
show_class(new Assembly('Numbers', '[I'));
show_class(new Assembly('BelowInterface', 'java/lang/Runnable'));
show_class((new Assembly('Pretender', interfaces: ['java/lang/Throwable']))->method('raise()V', 'new Pretender, athrow'), fn ($class) => $class->raise());

show_class((new Assembly('Twice'))->method('f()I', 'iconst_1, ireturn')->method('f()I', 'iconst_2, ireturn'), fn ($class) => $class->f());
show_class((new Assembly('Bodiless'))->method('f()I', null), fn ($class) => $class->f());
show_class((new Assembly('StaticAbstract'))->method('f()I', null, 0x409), fn ($class) => thrown($class->f(...)) !== null);
show_class((new Assembly('Cramped'))->method('f(JJ)V', 'return', locals: 3), fn ($class) => $class->f(1, 2));
show_class((new Assembly('Bare'))->method('f()V', 'return', stack: 0, locals: 0), fn ($class) => $class->f());
show_class((new Assembly('StaticToString'))->method('toString()Ljava/lang/String;', 'aconst_null, areturn'));
show_class((new Assembly('InstanceInitializer'))->method('<clinit>()V', 'aconst_null, athrow', ACC_PUBLIC));
show_class((new Assembly('InitializerWithParameter'))->method('<clinit>(I)V', 'aconst_null, athrow'));
show_class((new Assembly('DamagedInitializer'))->method('<clinit>()V', 'pop, return'));

foreach (['Ljava/lang/String;', '[I', '[Ljava/lang/String;', 'Ljava/lang/Integer;', 'Ljava/lang/Class;', '[B'] as $i => $type) {
    foreach (['new java/lang/Object', 'iconst_1, newarray 4', "ldc 'a'", 'ldc [I'] as $j => $value) {
        (new Assembly("Liar$i$j"))->method("f()$type", "$value, areturn")->field('kept', $type)
            ->method('keep()V', "$value, putstatic Liar$i$j.kept:$type, return")->save(class_folder());
        $class = jnibridge_class("Liar$i$j");
        $class->keep();
        thrown(fn () => print_r($class->f(), true));
        thrown(fn () => print_r($class->kept, true));
    }
}
echo "results of the wrong class are survived\n";
?>
--EXPECT--
OwnParent: LinkError: The class OwnParent inherits from itself, or through more than 256 levels
OwnInterface: LinkError: The class OwnInterface inherits from itself, or through more than 256 levels
Text: LinkError: The class Text cannot extend the final class java.lang.String
Type: LinkError: The class Type cannot extend the final class java.lang.Class
Numbers: FormatException: constant #13 is not a class
BelowInterface: returns 1
Pretender: VerifyError: Pretender.raise()V: an instance of Pretender is used as a Throwable
Twice: returns 2
Bodiless: VerifyError: Bodiless.f()I: it has no code, but is neither abstract nor native
StaticAbstract: returns true
Cramped: VerifyError: Cramped.f(JJ)V: there are too few locals for the parameters
Bare: returns null
StaticToString: returns 1
InstanceInitializer: returns 1
InitializerWithParameter: returns 1
DamagedInitializer: VerifyError: DamagedInitializer.<clinit>()V: an instruction finds the wrong types, or no room, on the stack
results of the wrong class are survived
