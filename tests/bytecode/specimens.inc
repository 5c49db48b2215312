<?php

/** Sound code that javac seldom or never writes. Each piece is the body of a static method that returns an int. */

declare(strict_types=1);

require_once __DIR__ . '/assembler.inc';

const METAFACTORY = 'java/lang/invoke/LambdaMetafactory.metafactory';
const CONCATENATION = 'java/lang/invoke/StringConcatFactory.makeConcatWithConstants';

/** Code that turns the stack into a number with a digit for each value, the top one first. `$kinds` is in that order. */
function digits(string $kinds): string
{
    $code = 'iconst_0, istore 9';
    foreach (str_split($kinds) as $kind) {
        $code .= ['I' => '', 'J' => ', l2i', 'D' => ', d2i', 'A' => ', arraylength'][$kind];
        $code .= ', iload 9, bipush 10, imul, iadd, istore 9';
    }
    return "$code, iload 9, ireturn";
}

/** @return array<string, string> */
function rare_code(string $class): array
{
    $new = "new $class, dup, invokespecial $class.<init>:()V";
    $code = [
        'nop' => 'nop, iconst_1, nop, istore_0, nop, iload_0, nop, ireturn',
        'swap' => 'iconst_1, iconst_2, swap, ' . digits('II'),
        'swapKinds' => 'iconst_1, iconst_2, newarray 10, swap, ' . digits('IA'),
        'swapLocals' => 'iconst_1, istore_0, iconst_2, istore_1, iload_0, iload_1, swap, istore_1, istore_0, iload_0, '
            . 'iload_1, ' . digits('II'),
        'swapCopies' => 'iconst_3, newarray 8, dup, iconst_1, swap, astore_0, swap, aload_0, ' . digits('AAI'),
        'pop2' => 'iconst_1, iconst_2, iconst_3, pop2, lconst_1, pop2, ireturn',
        'dupX1' => 'iconst_1, iconst_2, newarray 4, dup_x1, ' . digits('AIA'),
        'dupX2' => 'iconst_1, iconst_2, iconst_3, dup_x2, ' . digits('IIII'),
        'dupX2OverLong' => 'ldc2_w 7L, iconst_3, dup_x2, ' . digits('IJI'),
        'dup2' => 'iconst_1, iconst_2, newarray 5, dup2, ' . digits('AIAI'),
        'dup2X1' => 'iconst_1, iconst_2, iconst_3, dup2_x1, ' . digits('IIIII'),
        'dup2X1OfLong' => 'iconst_2, ldc2_w 7L, dup2_x1, ' . digits('JIJ'),
        'dup2X2' => 'iconst_1, iconst_2, iconst_3, iconst_4, dup2_x2, ' . digits('IIIIII'),
        'dup2X2OfLong' => 'iconst_2, iconst_3, newarray 9, ldc2_w 7L, dup2_x2, ' . digits('JAIJ'),
        'dup2X2OverLong' => 'ldc2_w 7L, iconst_2, iconst_3, dup2_x2, ' . digits('IIJII'),
        'dup2X2OfBoth' => 'ldc2_w 7L, dconst_1, dup2_x2, ' . digits('DJD'),
        'loadBeforeChange' => 'iconst_1, istore_0, iload_0, iinc 0 1, iload_0, iconst_5, istore_0, iload_0, '
            . digits('III'),
        'wide' => 'iconst_1, wide istore 300, wide iinc 300 -1000, ldc2_w 7L, wide lstore 298, wide lload 298, l2i, '
            . 'wide iload 300, iadd, ireturn',
        'gotoWide' => 'iconst_4, goto_w far, back: iconst_1, iadd, ireturn, far: iconst_2, imul, goto_w back',
        'subroutine' => 'iconst_1, istore_0, jsr twice, jsr_w twice, iload_0, ireturn, '
            . 'twice: astore_1, iload_0, iconst_2, imul, istore_0, ret 1',
        'nestedSubroutines' => 'iconst_0, istore_0, iconst_5, jsr outer, iload_0, iadd, ireturn, '
            . 'outer: wide astore 299, jsr inner, jsr inner, wide ret 299, inner: astore_2, iinc 0 10, ret 2',
        'subroutineKeepsKinds' => 'iconst_3, istore_0, jsr idle, iload_0, newarray 10, astore_0, jsr idle, aload_0, '
            . 'arraylength, ireturn, idle: astore_1, ret 1',
        'subroutineSetsLocal' => 'jsr set, lload_2, l2i, ireturn, set: astore_1, ldc2_w 7L, lstore_2, ret 1',
        'deadCode' => 'goto live, pop, pop, iadd, live: iconst_1, ireturn',
        'handlerAhead' => 'goto start, handler: pop, iconst_2, ireturn, start: iconst_5, aconst_null, athrow, end:, '
            . 'catch start end handler',
        'handlerFallenInto' => 'start: aconst_null, handler: pop, iconst_3, ireturn, catch start handler handler',
        'emptySwitch' => 'iconst_1, lookupswitch out, out: iconst_2, ireturn',
        'extremeSwitch' => 'iconst_3, ldc 2147483647, tableswitch out 2147483646 out 2147483647 last, '
            . 'last: ineg, out: ireturn',
        'booleanElement' => 'iconst_1, newarray 4, dup, iconst_0, iconst_2, bastore, iconst_0, baload, ireturn',
        'byteElement' => 'iconst_1, newarray 8, dup, iconst_0, sipush 384, bastore, iconst_0, baload, ireturn',
        'charElement' => 'iconst_1, newarray 5, dup, iconst_0, iconst_m1, castore, iconst_0, caload, ireturn',
        'shortElement' => 'iconst_1, newarray 9, dup, iconst_0, ldc 98304, sastore, iconst_0, saload, ireturn',
        'fewerDimensions' => 'iconst_2, iconst_3, multianewarray [[[I 2, iconst_1, aaload, arraylength, ireturn',
    ];
    foreach (str_split('ZBCS') as $type) {
        $code["result$type"] = "ldc 229250, invokestatic $class.to$type:(I)$type, ireturn";
        $code["static$type"] = "ldc 229250, putstatic $class.shared$type:$type, "
            . "getstatic $class.shared$type:$type, ireturn";
        $code["field$type"] = "$new, dup, ldc 229250, putfield $class.own$type:$type, "
            . "getfield $class.own$type:$type, ireturn";
    }
    return $code;
}

/** @return array<string, string> Only the host takes these, since their bootstrap methods have the wrong types. */
function call_site_code(string $class): array
{
    $operator = 'java/util/function/IntUnaryOperator';
    $new = "new $class, dup, invokespecial $class.<init>:()V";
    $record = "java/lang/runtime/ObjectMethods.bootstrap $class 'ownB' 1@$class.ownB:B";
    return [
        'concatenation' => "iconst_1, lconst_1, ldc 'a', invokedynamic join:(IJLjava/lang/String;)Ljava/lang/String; "
            . CONCATENATION . " '\1-\1\2\1' 'b', invokevirtual java/lang/String.length:()I, ireturn",
        'lambda' => "iconst_3, invokedynamic applyAsInt:(I)L$operator; " . METAFACTORY
            . " (I)I 6@java/lang/Math.max:(II)I (I)I, iconst_2, invokeinterface $operator.applyAsInt:(I)I 2, ireturn",
        'constructor' => 'invokedynamic get:()Ljava/util/function/Supplier; '
            . 'java/lang/invoke/LambdaMetafactory.altMetafactory'
            . " ()Ljava/lang/Object; 8@$class.<init>:()V ()L$class; 7 1 java/lang/Cloneable 1 ()L$class;, "
            . "invokeinterface java/util/function/Supplier.get:()Ljava/lang/Object; 1, instanceof $class, ireturn",
        'record' => "$new, dup, invokedynamic equals:(L$class;Ljava/lang/Object;)Z $record, "
            . "$new, invokedynamic hashCode:(L$class;)I $record, iadd, ireturn",
        'typeSwitch' => "ldc 'a', iconst_0, invokedynamic typeSwitch:(Ljava/lang/Object;I)I "
            . "java/lang/runtime/SwitchBootstraps.typeSwitch 5 $class 'a', ireturn",
    ];
}

/** @param array<string, string> $code by the name of its method */
function specimen(string $class, array $code, int $version = 49): Assembly
{
    $assembly = new Assembly($class, version: $version);
    $assembly->method('<init>()V', 'aload_0, invokespecial java/lang/Object.<init>:()V, return', ACC_PUBLIC);
    foreach (str_split('ZBCS') as $type) {
        $assembly->field("shared$type", $type)->field("own$type", $type, ACC_PUBLIC);
        $assembly->method("to$type(I)$type", 'iload_0, ireturn');
    }
    foreach ($code as $name => $body) {
        $assembly->method("$name()I", $body, locals: 301);
    }
    return $assembly;
}
