--TEST--
A malformed call site is a BootstrapMethodError that names the method that has it
--FILE--
<?php
require __DIR__ . '/damage.inc';

const END = ', pop, iconst_0, ireturn';
const LAMBDA = 'invokedynamic run:()Ljava/lang/Runnable; ' . METAFACTORY;
const IDLE = '6@java/lang/System.gc:()V';
const TEXT = 'Ljava/lang/String; ' . CONCATENATION;

show_damage('NoTable', 'invokedynamic run:()Ljava/lang/Runnable;' . END);
show_damage('NoArguments', LAMBDA . END);
show_damage('NoSuchConstant', LAMBDA . ' ()V #9999 ()V' . END);
show_damage('FieldAsBody', LAMBDA . ' ()V 2@FieldAsBody.sharedB:B ()V' . END);
show_damage('OtherArity', LAMBDA . ' (I)V ' . IDLE . ' (I)V' . END);
show_damage('NoResult', LAMBDA . ' ()I ' . IDLE . ' ()I' . END);
show_damage('Narrowed', LAMBDA . ' (J)V 6@Narrowed.toB:(I)B (J)V' . END);
show_damage('NewByMethod', LAMBDA . ' ()V 8@java/lang/Object.notify:()V ()V' . END);
show_damage('Nameless', 'invokedynamic :()Ljava/lang/Runnable; ' . METAFACTORY . ' ()V ' . IDLE . ' ()V' . END);
show_damage('FinalClass', 'invokedynamic run:()Ljava/lang/String; ' . METAFACTORY . ' ()V ' . IDLE . ' ()V' . END);
show_damage('EndlessMarkers', 'invokedynamic run:()Ljava/lang/Runnable; java/lang/invoke/LambdaMetafactory.altMetafactory ()V ' . IDLE . ' ()V 2 -1' . END);

show_damage('TooFewValues', 'invokedynamic join:()' . TEXT . " '\1'" . END);
show_damage('TooManyValues', 'iconst_0, invokedynamic join:(I)' . TEXT . " 'a'" . END);
show_damage('TooFewConstants', 'invokedynamic join:()' . TEXT . " '\2'" . END);
show_damage('TextAsNumber', 'invokedynamic join:()I ' . CONCATENATION . " 'a', ireturn");
show_damage('NoRecord', "invokedynamic hashCode:()I java/lang/runtime/ObjectMethods.bootstrap NoRecord 'a' 1@NoRecord.ownB:B, ireturn");
show_damage('NoSubject', 'invokedynamic typeSwitch:()I java/lang/runtime/SwitchBootstraps.typeSwitch NoSubject, ireturn');
?>
--EXPECT--
NoTable: BootstrapMethodError: NoTable.bad()I: the call site of run is malformed
NoArguments: BootstrapMethodError: NoArguments.bad()I: the call site of run is malformed
NoSuchConstant: BootstrapMethodError: NoSuchConstant.bad()I: the call site of run is malformed
FieldAsBody: BootstrapMethodError: FieldAsBody.bad()I: the call site of run is malformed
OtherArity: BootstrapMethodError: OtherArity.bad()I: the call site of run is malformed
NoResult: BootstrapMethodError: NoResult.bad()I: the call site of run is malformed: its types do not fit
Narrowed: BootstrapMethodError: Narrowed.bad()I: the call site of run is malformed: its types do not fit
NewByMethod: BootstrapMethodError: NewByMethod.bad()I: the call site of run is malformed
Nameless: BootstrapMethodError: Nameless.bad()I: the call site of  is malformed: a method has no name
FinalClass: BootstrapMethodError: FinalClass.bad()I: the call site of run is malformed: The class FinalClass$$Lambda$ cannot extend the final class java.lang.String
EndlessMarkers: BootstrapMethodError: EndlessMarkers.bad()I: the call site of run is malformed
TooFewValues: BootstrapMethodError: TooFewValues.bad()I: the call site of join is malformed
TooManyValues: BootstrapMethodError: TooManyValues.bad()I: the call site of join is malformed
TooFewConstants: BootstrapMethodError: TooFewConstants.bad()I: the call site of join is malformed
TextAsNumber: BootstrapMethodError: TextAsNumber.bad()I: the call site of join is malformed: its types do not fit
NoRecord: BootstrapMethodError: NoRecord.bad()I: the call site of hashCode is malformed: its types do not fit
NoSubject: BootstrapMethodError: NoSubject.bad()I: the call site of typeSwitch is malformed: its types do not fit
