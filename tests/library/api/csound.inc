<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $api = $class('csnd6.csnd6');
    $api->csoundInitialize($api->CSOUNDINIT_NO_ATEXIT | $api->CSOUNDINIT_NO_SIGNAL_HANDLER);
    $csound = $class('csnd6.Csound')->new();
    $csound->SetOption('--nosound');
    $csound->SetOption('--messagelevel=0');
    report('compiled', $csound->CompileOrc('
        sr = 8000
        ksmps = 80
        0dbfs = 1
        giRamp ftgen 1, 0, 8, -7, 0, 8, 8
        instr 1
            chnset chnget:k("volume") * p4, "level"
        endin
    '));
    $csound->ReadScore("i 1 0 0.1 3\ne\n");
    $csound->Start();
    $csound->SetChannel('volume', 0.25);
    for ($blocks = 0; $csound->PerformKsmps() === 0; $blocks++) {
        $level = $csound->GetChannel('level');
    }
    report('performed', $csound->GetSr(), $blocks, $level);
    report('table', $csound->TableLength(1), $csound->TableGet(1, 3));
    report('a mistake is refused', $csound->CompileOrc("instr 2\nno_such_opcode 1\nendin\n") !== 0);
    $csound->Cleanup();
    $csound->delete();
};

return new Job('_jcsound6', [debian_jar('csnd6')], $work);
