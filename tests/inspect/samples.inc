<?php

// Real files to inspect. scripts/compare-compiler goes through the whole corpus.

require_once __DIR__ . '/../tokens/differential.inc';

/** A file of every construct for this PHP and each before it. */
function syntax_files(): array
{
    $versions = array_filter(['8_2' => 80200, '8_4' => 80400, '8_5' => 80500], fn ($id) => $id <= PHP_VERSION_ID);

    return array_map(fn ($version) => __DIR__ . "/fixtures/syntax_$version.inc", array_keys($versions));
}

/** Those, and every twentieth file of Symfony and Twig. */
function sample_files(): array
{
    return [...syntax_files(), ...array_column(array_chunk(corpus_files(), 20), 0)];
}
