--TEST--
A library cannot name what the JDK keeps to itself, by which it could reach any memory
--FILE--
<?php
require __DIR__ . '/damage.inc';

const BUFFER = 'bipush 8, invokestatic java/nio/ByteBuffer.allocateDirect:(I)Ljava/nio/ByteBuffer;';
const READ = 'invokevirtual java/nio/ByteBuffer.get:()B, ireturn';

show_damage('Address', BUFFER . ', dup, ldc2_w 8192L, putfield java/nio/Buffer.address:J, ' . READ);
show_damage('Value', "ldc 'a', getfield java/lang/String.value:[B, arraylength, ireturn");
show_damage('Unchecked', BUFFER . ', invokevirtual java/nio/Buffer.nextGetIndex:()I, ireturn');
show_damage('HiddenClass', BUFFER . ', invokevirtual java/nio/DirectByteBuffer.address:()J, l2i, ireturn');
show_damage('Constant', 'aconst_null, putstatic java/lang/Boolean.TRUE:Ljava/lang/Boolean;, iconst_0, ireturn');
show_damage('ByLambda', 'invokedynamic get:()Ljava/util/function/Supplier; ' . METAFACTORY . ' ()Ljava/lang/Object; '
    . '6@jdk/internal/misc/Unsafe.getUnsafe:()Ljdk/internal/misc/Unsafe; ()Ljava/lang/Object;, pop, iconst_0, ireturn');
show_damage('ByRecord', BUFFER . ', invokedynamic hashCode:(Ljava/lang/Object;)I java/lang/runtime/ObjectMethods.bootstrap '
    . "ByRecord 'address' 1@java/nio/Buffer.address:J, ireturn");

(new Assembly('Heir', 'java/nio/DirectByteBuffer'))->save(class_folder());
show_damage('ByHeir', 'new Heir, invokevirtual Heir.address:()J, l2i, ireturn');

(new Assembly('Mask', 'java/nio/ByteBuffer'))->field('address', 'J')->save(class_folder());
show_damage('ByNamesake', BUFFER . ', invokedynamic hashCode:(Ljava/lang/Object;)I java/lang/runtime/ObjectMethods.bootstrap '
    . "ByNamesake 'address' 1@Mask.address:J, ireturn");

// What is protected stays open, as does what a public class inherits from a hidden one.
(new Assembly('Stream', 'java/io/ByteArrayOutputStream'))->save(class_folder());
show_damage('Protected', 'new Stream, getfield Stream.count:I, ireturn');
show_damage('Inherited', 'invokestatic java/util/concurrent/ConcurrentHashMap.newKeySet:()Ljava/util/concurrent/ConcurrentHashMap$KeySetView;, '
    . 'invokevirtual java/util/concurrent/ConcurrentHashMap$KeySetView.size:()I, ireturn');
?>
--EXPECT--
Address: IllegalAccessError: Address.bad()I: it may not assign java.nio.Buffer.address
Value: IllegalAccessError: Value.bad()I: it may not use java.lang.String.value
Unchecked: IllegalAccessError: Unchecked.bad()I: it may not use java.nio.Buffer.nextGetIndex
HiddenClass: IllegalAccessError: HiddenClass.bad()I: it may not use java.nio.DirectByteBuffer.address
Constant: IllegalAccessError: Constant.bad()I: it may not assign java.lang.Boolean.TRUE
ByLambda: IllegalAccessError: ByLambda.bad()I: it may not use jdk.internal.misc.Unsafe.getUnsafe
ByRecord: IllegalAccessError: ByRecord.bad()I: it may not use java.nio.Buffer.address
ByHeir: IllegalAccessError: ByHeir.bad()I: it may not use java.nio.DirectByteBuffer.address
ByNamesake: IllegalAccessError: ByNamesake.bad()I: it may not use java.nio.Buffer.address
Protected: returns 0
Inherited: returns 0
