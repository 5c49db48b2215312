<?php

/**
 * Indexes a few texts with Apache Lucene, and searches them.
 * On Debian: apt install liblucene8-java
 */

declare(strict_types=1);

use JniBridge\JavaClass;
use JniBridge\JavaException;

function lucene(string $name): JavaClass
{
    return jnibridge_jvm_class("org.apache.lucene.$name");
}

jnibridge_jvm_start(glob('/usr/share/java/lucene-{core,queryparser}-8*.jar', GLOB_BRACE) ?: []);

$books = [
    'Tides' => 'The moon pulls the sea, and the sea pulls at the shore',
    'Orbits' => 'Why the moon never falls',
    'Bread' => 'Flour, water, sea salt and time',
];

$index = lucene('store.ByteBuffersDirectory')->new();
$analyzer = lucene('analysis.standard.StandardAnalyzer')->new();
$writer = lucene('index.IndexWriter')->new($index, lucene('index.IndexWriterConfig')->new($analyzer));
$store = lucene('document.Field.Store');
foreach ($books as $title => $text) {
    $writer->addDocument([
        lucene('document.StringField')->new('title', $title, $store->YES),
        lucene('document.TextField')->new('text', $text, $store->NO),
    ]);
}
$writer->close();

$reader = lucene('index.DirectoryReader')->open($index);
$searcher = lucene('search.IndexSearcher')->new($reader);
$parser = lucene('queryparser.classic.QueryParser')->new('text', $analyzer);
foreach (['moon', 'sea -salt', 'flower~2', 'moon AND ('] as $query) {
    try {
        $titles = [];
        foreach ($searcher->search($parser->parse($query), 10)->scoreDocs as $hit) {
            $titles[] = $searcher->doc($hit->doc)->get('title');
        }
        echo "$query: ", implode(', ', $titles), "\n";
    } catch (JavaException $exception) {
        echo "$query: $exception->javaClass\n";
    }
}
$reader->close();
