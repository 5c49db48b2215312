--TEST--
An object of the wrong class, or a member of the wrong shape, is an error where it is used
--FILE--
<?php
require __DIR__ . '/damage.inc';

show_damage('TextAsArray', "ldc 'a', arraylength, ireturn");
show_damage('BytesAsInts', 'iconst_1, newarray 8, iconst_0, iaload, ireturn');
show_damage('LongsAsObjects', 'iconst_1, newarray 11, iconst_0, aaload, arraylength, ireturn');
show_damage('FieldOfArray', 'iconst_1, newarray 8, getfield FieldOfArray.ownB:B, ireturn');
show_damage('FieldOfText', "ldc 'a', getfield FieldOfText.ownB:B, ireturn");
show_damage('FieldOfClass', 'ldc FieldOfClass, getfield FieldOfClass.ownB:B, ireturn');
show_damage('ThrowsText', "ldc 'a', athrow");
show_damage('WrongReceiver', 'iconst_1, newarray 8, invokevirtual java/lang/String.length:()I, ireturn');
show_damage('WrongSpecialReceiver', 'iconst_1, newarray 8, invokespecial java/lang/String.length:()I, ireturn');
show_damage('WrongArgument', "ldc 'a', ldc WrongArgument, invokevirtual java/lang/String.getBytes:(Ljava/lang/String;)[B, arraylength, ireturn");
show_damage('ReturnsToNumber', 'iconst_0, istore_0, ret 0');
show_damage('ForgedReturn', 'iconst_1, newarray 10, astore_0, ret 0');
show_damage('NotLocked', "ldc 'a', monitorexit, iconst_0, ireturn");

show_damage('StaticAsVirtual', 'aconst_null, invokevirtual StaticAsVirtual.good:()I, ireturn');
show_damage('VirtualAsStatic', 'invokestatic java/lang/String.length:()I, ireturn');
show_damage('InstanceAsStatic', 'getstatic InstanceAsStatic.ownB:B, ireturn');
show_damage('NewArrayClass', 'new [I, arraylength, ireturn');
show_damage('NewClass', 'new java/lang/Class, pop, iconst_0, ireturn');
show_damage('NoDimensions', 'multianewarray [[I 0, arraylength, ireturn');
show_damage('TooManyDimensions', 'iconst_1, iconst_1, multianewarray [I 2, arraylength, ireturn');
show_damage('VastArray', 'sipush 5000, dup, dup, dup, multianewarray [[[[B 4, arraylength, ireturn');
?>
--EXPECT--
TextAsArray: VerifyError: TextAsArray.bad()I: an instance of java.lang.String is used as an array of another type
BytesAsInts: VerifyError: BytesAsInts.bad()I: an instance of byte[] is used as an array of another type
LongsAsObjects: VerifyError: LongsAsObjects.bad()I: an instance of long[] is used as an array of another type
FieldOfArray: VerifyError: FieldOfArray.bad()I: an instance of byte[] is used as FieldOfArray
FieldOfText: VerifyError: FieldOfText.bad()I: an instance of java.lang.String is used as FieldOfText
FieldOfClass: VerifyError: FieldOfClass.bad()I: an instance of java.lang.Class is used as FieldOfClass
ThrowsText: VerifyError: ThrowsText.bad()I: an instance of java.lang.String is used as a Throwable
WrongReceiver: VerifyError: WrongReceiver.bad()I: an instance of byte[] is used as java.lang.String
WrongSpecialReceiver: VerifyError: WrongSpecialReceiver.bad()I: an instance of byte[] has no method java.lang.String.length()I
WrongArgument: VerifyError: WrongArgument.bad()I: argument 1 of java.lang.String.getBytes(Ljava/lang/String;)[B is an instance of java.lang.Class
ReturnsToNumber: VerifyError: ReturnsToNumber.bad()I: a subroutine has no return address
ForgedReturn: VerifyError: ForgedReturn.bad()I: a subroutine has no return address
NotLocked: IllegalMonitorStateException: current thread is not owner
StaticAsVirtual: IncompatibleClassChangeError: StaticAsVirtual.good is static
VirtualAsStatic: IncompatibleClassChangeError: java.lang.String.length is not static
InstanceAsStatic: IncompatibleClassChangeError: InstanceAsStatic.ownB is not static
NewArrayClass: InstantiationError: int[]
NewClass: InstantiationException: java.lang.Class
NoDimensions: VerifyError: NoDimensions.bad()I: an array has the wrong dimensions
TooManyDimensions: VerifyError: TooManyDimensions.bad()I: an array has the wrong dimensions
VastArray: OutOfMemoryError: a byte[][][][] would have over 2147483647 elements
