--TEST--
A method whose code is malformed, or mixes kinds of values, is a VerifyError that names it
--FILE--
<?php
require __DIR__ . '/damage.inc';

show_damage('NoCode', '');
show_damage('NoSuchOpcode', 'bytes fe');
show_damage('CutShort', 'bytes 11');
show_damage('WideOfNothing', 'wide iadd 0');
show_damage('FallsOff', 'iconst_0');
show_damage('JumpsOut', 'goto 500');
show_damage('JumpsInside', 'sipush 1, goto 1');
show_damage('Unsorted', 'iconst_0, lookupswitch out 2 out 1 out, out: iconst_0, ireturn');
show_damage('NoConstant', 'ldc #0, ireturn');
show_damage('WideConstant', 'ldc 5L, ireturn');

show_damage('Underflow', 'iadd, ireturn');
show_damage('NoStack', 'iconst_0, ireturn', stack: 0);
show_damage('Growing', 'top: iconst_0, goto top');
show_damage('NumberAsObject', 'sipush 4096, arraylength, ireturn');
show_damage('ObjectAsNumber', "ldc 'a', ireturn");
show_damage('WrongReturn', 'aconst_null, areturn');
show_damage('HalfPopped', 'lconst_0, pop, ireturn');
show_damage('HalvesSwapped', 'lconst_0, swap, iconst_0, ireturn');
show_damage('HalfCopied', 'lconst_0, dup_x1, iconst_0, ireturn');
show_damage('HalfCopiedInPair', 'lconst_0, iconst_0, dup2_x1, ireturn');

show_damage('NoLocals', 'iconst_0, istore_0, iconst_0, ireturn', locals: 0);
show_damage('Unset', 'iload_0, ireturn');
show_damage('OtherKind', 'iconst_1, istore_0, aload_0, arraylength, ireturn');
show_damage('HalfOverwritten', 'lconst_0, lstore_0, iconst_0, istore_1, lload_0, l2i, ireturn');
show_damage('FarIncrement', 'wide iinc 999 1, iconst_0, ireturn');

show_damage('HandlerInside', 'sipush 1, end: ireturn, catch 0 end 1');
show_damage('HandlerAtStart', 'iconst_0, end: ireturn, catch 0 end 0');
show_damage('EmptyRange', 'iconst_0, ireturn, handler: athrow, catch 0 0 handler');
show_damage('CatchesText', "iconst_0, ireturn, handler: athrow, catch 0 1 handler 'a'");
show_damage('UnsetInHandler', 'iconst_0, istore_0, iconst_0, end: ireturn, handler: iload_0, ireturn, catch 0 end handler');

show_damage('UnsetBesideSubroutine', 'iconst_0, ifeq read, jsr idle, read: iload_0, ireturn, idle: astore_1, ret 1');
show_damage('WrongAfterSubroutine', 'jsr idle, fconst_1, fstore_0, iload_0, ireturn, idle: astore_1, ret 1');
show_damage('WrongInSubroutine', 'jsr read, iconst_0, ireturn, read: astore_1, iload_0, ireturn');
show_damage('ModernSubroutine', 'jsr idle, iconst_0, ireturn, idle: astore_1, ret 1', 51);

show_damage('VirtualConstructor', "ldc '', invokevirtual java/lang/Object.<init>:()V, iconst_0, ireturn");
show_damage('StaticConstructor', 'invokestatic StaticConstructor.<init>:()V, iconst_0, ireturn');
show_damage('ValuedConstructor', "ldc '', invokespecial ValuedConstructor.<init>:()I, ireturn");
show_damage('CallsInitializer', 'invokestatic java/lang/Integer.<clinit>:()V, iconst_0, ireturn');
?>
--EXPECT--
NoCode: VerifyError: NoCode.bad()I: the code of bad has an impossible length
NoSuchOpcode: VerifyError: NoSuchOpcode.bad()I: there is no opcode 254
CutShort: VerifyError: CutShort.bad()I: sipush has bad operands
WideOfNothing: VerifyError: WideOfNothing.bad()I: wide has bad operands
FallsOff: VerifyError: FallsOff.bad()I: control reaches a place where no instruction starts
JumpsOut: VerifyError: JumpsOut.bad()I: goto has bad operands
JumpsInside: VerifyError: JumpsInside.bad()I: control reaches a place where no instruction starts
Unsorted: VerifyError: Unsorted.bad()I: the cases of a switch are out of order
NoConstant: VerifyError: NoConstant.bad()I: ldc has bad operands
WideConstant: VerifyError: WideConstant.bad()I: ldc has bad operands
Underflow: VerifyError: Underflow.bad()I: an instruction finds the wrong types, or no room, on the stack
NoStack: VerifyError: NoStack.bad()I: an instruction finds the wrong types, or no room, on the stack
Growing: VerifyError: Growing.bad()I: two paths, or a path and the stack map, disagree about the stack
NumberAsObject: VerifyError: NumberAsObject.bad()I: an instruction finds the wrong types, or no room, on the stack
ObjectAsNumber: VerifyError: ObjectAsNumber.bad()I: an instruction finds the wrong types, or no room, on the stack
WrongReturn: VerifyError: WrongReturn.bad()I: what is returned is not of the method's type
HalfPopped: VerifyError: HalfPopped.bad()I: an instruction finds the wrong types, or no room, on the stack
HalvesSwapped: VerifyError: HalvesSwapped.bad()I: an instruction finds the wrong types, or no room, on the stack
HalfCopied: VerifyError: HalfCopied.bad()I: an instruction finds the wrong types, or no room, on the stack
HalfCopiedInPair: VerifyError: HalfCopiedInPair.bad()I: an instruction finds the wrong types, or no room, on the stack
NoLocals: VerifyError: NoLocals.bad()I: an instruction finds the wrong types, or no room, on the stack
Unset: VerifyError: Unset.bad()I: a local does not hold what is read
OtherKind: VerifyError: OtherKind.bad()I: a local does not hold what is read
HalfOverwritten: VerifyError: HalfOverwritten.bad()I: a local does not hold what is read
FarIncrement: VerifyError: FarIncrement.bad()I: a local does not hold what is read
HandlerInside: VerifyError: HandlerInside.bad()I: control reaches a place where no instruction starts
HandlerAtStart: VerifyError: HandlerAtStart.bad()I: two paths, or a path and the stack map, disagree about the stack
EmptyRange: VerifyError: EmptyRange.bad()I: an exception handler is out of place
CatchesText: VerifyError: CatchesText.bad()I: an exception handler is malformed
UnsetInHandler: VerifyError: UnsetInHandler.bad()I: a local does not hold what is read
UnsetBesideSubroutine: VerifyError: UnsetBesideSubroutine.bad()I: a local does not hold what is read
WrongAfterSubroutine: VerifyError: WrongAfterSubroutine.bad()I: a local does not hold what is read
WrongInSubroutine: VerifyError: WrongInSubroutine.bad()I: a local does not hold what is read
ModernSubroutine: VerifyError: ModernSubroutine.bad()I: a class of this version cannot have a subroutine
VirtualConstructor: VerifyError: VirtualConstructor.bad()I: a constructor or an initialiser is called as a method
StaticConstructor: VerifyError: StaticConstructor.bad()I: a constructor or an initialiser is called as a method
ValuedConstructor: VerifyError: ValuedConstructor.bad()I: a constructor or an initialiser is called as a method
CallsInitializer: VerifyError: CallsInitializer.bad()I: a constructor or an initialiser is called as a method
