<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $jffi = fn (string $name) => $class("com.kenai.jffi.$name");
    [$types, $libraries] = [$jffi('Type'), $jffi('Library')];
    [$invoker, $io] = [$jffi('Invoker')->getInstance(), $jffi('MemoryIO')->getInstance()];
    $libc = $libraries->getCachedInstance('libc.so.6', $libraries->LAZY | $libraries->LOCAL);

    $ldexp = $jffi('Function')->new($libc->getSymbolAddress('ldexp'), $types->DOUBLE, $types->DOUBLE, $types->SINT32);
    $arguments = $jffi('HeapInvocationBuffer')->new($ldexp);
    $arguments->putDouble(0.75);
    $arguments->putInt(6);
    report('ldexp', $invoker->invokeDouble($ldexp, $arguments));

    $text = $io->allocateMemory(16, true);
    $io->putZeroTerminatedByteArray($text, '1591', 0, 4);
    $convention = $jffi('CallingConvention')->DEFAULT;
    $signature = $jffi('CallContext')->getCallContext($types->SLONG, [$types->POINTER], $convention, true);
    report('atol', $invoker->invokeN1($signature, $libc->getSymbolAddress('atol'), $text));
    $io->freeMemory($text);

    $pair = $jffi('Struct')->newStruct($types->SINT8, $types->DOUBLE);
    report('struct', $pair->size(), $pair->alignment());
    report('no such symbol', $libc->getSymbolAddress('no_such_function'));
    report_failure('empty struct', fn () => $jffi('Struct')->newStruct());
};

return new Job('jffi-1.2', [debian_jar('jffi')], $work);
