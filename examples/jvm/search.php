<?php

/**
 * Indexes a few texts with Apache Lucene, and searches them.
 * On Debian: apt install liblucene8-java
 */

declare(strict_types=1);

use Java\org\apache\lucene\analysis\standard\StandardAnalyzer;
use Java\org\apache\lucene\document\{Field_Store, StringField, TextField};
use Java\org\apache\lucene\index\{DirectoryReader, IndexWriter, IndexWriterConfig};
use Java\org\apache\lucene\queryparser\classic\{ParseException, QueryParser};
use Java\org\apache\lucene\search\IndexSearcher;
use Java\org\apache\lucene\store\ByteBuffersDirectory;

jnibridge_jvm_start([
    ...glob('/usr/share/java/lucene-core-8*.jar') ?: [],
    ...glob('/usr/share/java/lucene-queryparser-8*.jar') ?: [],
]);

$books = [
    'Tides' => 'The moon pulls the sea, and the sea pulls at the shore',
    'Orbits' => 'Why the moon never falls',
    'Bread' => 'Flour, water, sea salt and time',
];

$index = new ByteBuffersDirectory();
$analyzer = new StandardAnalyzer();
$writer = new IndexWriter($index, new IndexWriterConfig($analyzer));
foreach ($books as $title => $text) {
    $writer->addDocument([
        new StringField('title', $title, Field_Store::YES),
        new TextField('text', $text, Field_Store::NO),
    ]);
}
$writer->close();

$reader = DirectoryReader::open($index);
$searcher = new IndexSearcher($reader);
$parser = new QueryParser('text', $analyzer);
foreach (['moon', 'sea -salt', 'flower~2', 'moon AND ('] as $query) {
    try {
        $titles = [];
        foreach ($searcher->search($parser->parse($query), 10)->scoreDocs as $hit) {
            $titles[] = $searcher->doc($hit->doc)->get('title');
        }
        echo "$query: ", implode(', ', $titles), "\n";
    } catch (ParseException $exception) {
        echo "$query: $exception->javaClass\n";
    }
}
$reader->close();
