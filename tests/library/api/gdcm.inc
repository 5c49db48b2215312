<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $tag = fn (int $group, int $element) => $class('gdcm.Tag')->new($group, $element);
    [$patient, $syntaxes] = [$tag(0x10, 0x10), $class('gdcm.TransferSyntax')];
    $entry = $class('gdcm.Global')->GetInstance()->GetDicts()->GetDictEntry($patient);
    report('dictionary', $patient, $entry->GetName(), $entry->GetVR());

    $writer = $class('gdcm.Writer')->new();
    $syntax = $syntaxes->new($class('gdcm.TransferSyntax.TSType')->ExplicitVRLittleEndian);
    $writer->GetFile()->GetHeader()->SetDataSetTransferSyntax($syntax);
    $editor = $class('gdcm.Anonymizer')->new();
    $editor->SetFile($writer->GetFile());
    $editor->Replace($tag(0x08, 0x16), '1.2.840.10008.5.1.4.1.1.7');
    $editor->Replace($tag(0x08, 0x18), '1.2.3.4');
    $editor->Replace($patient, 'Doe^Jane');
    $writer->SetFileName("$folder/scan.dcm");
    report('written', $writer->Write());

    $reader = $class('gdcm.Reader')->new();
    $reader->SetFileName("$folder/scan.dcm");
    report('read', $reader->Read(), $reader->GetFile()->GetDataSet()->FindDataElement($patient));
    report('syntax', $reader->GetFile()->GetHeader()->GetDataSetTransferSyntax()->GetString());
    $filter = $class('gdcm.StringFilter')->new();
    $filter->SetFile($reader->GetFile());
    $pair = $filter->ToStringPair($patient);
    report('element', $pair->getFirst(), $pair->getSecond());
    report('enum', $class('gdcm.VR.VRType')->swigToEnum($class('gdcm.VR.VRType')->PN->swigValue()));
    report_failure('no tag', fn () => $editor->Remove(jnibridge_cast(null, 'gdcm.Tag')));
};

return new Job('gdcmjni', [debian_jar('gdcm')], $work, loadedByCaller: true);
