<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $service = $class('org.linkgrammar.LGService');
    $class('org.linkgrammar.LinkGrammar')->setLanguage('en');
    $service->init();
    $configuration = $class('org.linkgrammar.LGConfig')->new();
    $configuration->setStoreConstituentString(true);

    $result = $service->parse($configuration, 'The bridge crosses a river.');
    $linkage = $result->getLinkages()[0];
    report('words', $linkage->getWords());
    foreach ($linkage as $link) {
        report($link->getLabel(), $linkage->wordAt($link->getLeft()), $linkage->wordAt($link->getRight()));
    }
    report('phrases', preg_replace('/\s+/', ' ', trim($linkage->getConstituentString())));
    report('skipped in nonsense', $service->parse($configuration, 'The the bridge falls.')->getNumSkippedWords());
    report('no such word', failure(fn () => $linkage->wordAt(50))->javaClass);
    $service->close();
};

return new Job('link-grammar-java', [debian_jar('linkgrammar')], $work);
