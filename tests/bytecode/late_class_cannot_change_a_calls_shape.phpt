--TEST--
A call that was linked to a stand-in is checked again when the class file turns up
--FILE--
<?php
require __DIR__ . '/damage.inc';

(new Assembly('Child', 'Late'))
    ->method('fAsStatic()I', 'sipush 4096, invokestatic Late.f:(I)I, ireturn')
    ->method('fAsVirtual()I', 'new Child, iconst_1, invokevirtual Late.f:(I)I, ireturn')
    ->method('gAsStatic()I', 'iconst_1, invokestatic Late.g:(I)I, ireturn')
    ->method('gAsVirtual()I', 'new Child, iconst_1, invokevirtual Late.g:(I)I, ireturn')
    ->method('gAsSpecial()I', 'new Child, iconst_1, invokespecial Late.g:(I)I, ireturn')
    ->save(class_folder());
$child = jnibridge_class('Child');
$methods = ['fAsVirtual', 'fAsStatic', 'gAsStatic', 'gAsVirtual', 'gAsSpecial'];
foreach ($methods as $method) {
    thrown(fn () => $child->$method());
}

(new Assembly('Late'))
    ->method('f(I)I', 'aload_0, instanceof Late, ireturn', ACC_PUBLIC)
    ->method('g(I)I', 'iload_0, ireturn')
    ->save($later = temporary_folder());
jnibridge_load_library(fixture_library('empty'), [$later]);
foreach ($methods as $method) {
    show_outcome($method, fn () => $child->$method());
}
?>
--EXPECT--
fAsVirtual: returns 1
fAsStatic: IncompatibleClassChangeError: Late.f is not static
gAsStatic: returns 1
gAsVirtual: IncompatibleClassChangeError: Late.g is static
gAsSpecial: IncompatibleClassChangeError: Late.g is static
