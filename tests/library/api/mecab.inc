<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    // A dictionary of four words, so that no large one need be installed.
    $sources = [
        'dicrc' => "cost-factor = 800\nbos-feature = edge\n",
        'char.def' => "DEFAULT 0 1 0\nSPACE 0 1 0\n0x0020 SPACE\n",
        'unk.def' => "DEFAULT,0,0,9000,unknown\nSPACE,0,0,0,space\n",
        'matrix.def' => "1 1\n0 0 0\n",
        'words.csv' => "橋,0,0,100,noun\nを,0,0,100,particle\n渡る,0,0,100,verb\n橋を,0,0,500,phrase\n",
    ];
    foreach ($sources as $name => $text) {
        write_file("$folder/$name", $text);
    }
    run_program(['/usr/lib/mecab/mecab-dict-index', '-f', 'utf-8', '-t', 'utf-8'], folder: $folder);

    $constants = $class('org.chasen.mecab.MeCabConstants');
    $model = $class('org.chasen.mecab.Model')->new("-r $folder/dicrc -d $folder");
    $tagger = $model->createTagger();
    report('dictionary', $model->dictionary_info()->getSize(), $model->dictionary_info()->getCharset());
    report('text', $tagger->parse('橋を渡る'));

    $lattice = $model->createLattice();
    $lattice->set_sentence('橋を渡るネコ');
    $lattice->set_request_type($constants->MECAB_NBEST);
    $tagger->parse($lattice);
    while ($lattice->next()) {
        $words = [];
        for ($node = $lattice->bos_node()->getNext(); $node->getNext() !== null; $node = $node->getNext()) {
            $words[] = $node->getSurface() . ($node->getStat() === $constants->MECAB_UNK_NODE ? '?' : '');
        }
        report('reading', $words);
    }
    $lattice->delete();
    report('no dictionary', failure(fn () => $class('org.chasen.mecab.Tagger')->new("-r $folder/none"))->javaClass);
};

// Debian's MeCab.jar is a link to nothing.
return new Job('MeCab', [debian_jar('MeCab-0.996')], $work, loadedByCaller: true);
