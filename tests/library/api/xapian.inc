<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $xapian = fn (string $name) => $class("org.xapian.$name");
    $database = $xapian('WritableDatabase')->new("$folder/index", $xapian('Xapian')->DB_CREATE_OR_OPEN);
    $indexer = $xapian('TermGenerator')->new();
    $indexer->setStemmer($english = $xapian('Stem')->new('english'));
    foreach (['Bridges cross rivers', 'A river floods', 'Crossing the old bridge by night'] as $text) {
        $document = $xapian('Document')->new();
        $document->setData($text);
        $indexer->setDocument($document);
        $indexer->indexText($text);
        $database->addDocument($document);
    }
    $database->commit();
    report('indexed', $database->getDocCount(), $database->getTermFreq('Zriver'));

    $parser = $xapian('QueryParser')->new();
    $parser->setStemmer($english);
    $parser->setStemmingStrategy($xapian('QueryParser.stem_strategy')->STEM_SOME);
    $parser->setDefaultOp($xapian('Query')->OP_AND);
    $enquire = $xapian('Enquire')->new($database);
    $enquire->setQuery($query = $parser->parseQuery('crossed bridge'));
    report('query', $query);
    for ($matches = $enquire->getMSet(0, 10)->begin(); $matches->hasNext(); $matches->next()) {
        report('match', $matches->getRank(), $matches->getDocument()->getData(), $matches->getPercent());
    }
    report('from a list', $xapian('Query')->new($xapian('Query')->OP_OR, ['flood', 'night']));
    report_failure('no such document', fn () => $database->getDocument(99));
    $database->close();
};

return new Job('xapian_jni', [debian_jar('xapian')], $work);
