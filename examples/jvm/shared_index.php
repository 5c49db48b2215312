<?php

/**
 * Concurrent requests add to one Apache Lucene index, and search it. An index can have only one writer at a time,
 * so this needs the setting jnibridge.jvm=shared: every worker and command then uses the same IndexWriter.
 * On Debian: apt install liblucene8-java
 *
 * As a page:     POST add=TEXT, or GET ?search=QUERY
 * As a command:  php -d jnibridge.jvm=shared shared_index.php add TEXT, or search QUERY
 *
 * The variable INDEX_FOLDER says where the index is kept.
 */

declare(strict_types=1);

use Java\java\io\File;
use Java\org\apache\lucene\analysis\standard\StandardAnalyzer;
use Java\org\apache\lucene\document\{Field_Store, TextField};
use Java\org\apache\lucene\index\{DirectoryReader, IndexWriter, IndexWriterConfig};
use Java\org\apache\lucene\queryparser\simple\SimpleQueryParser;
use Java\org\apache\lucene\search\IndexSearcher;
use Java\org\apache\lucene\store\{FSDirectory, SleepingLockWrapper};

const LOCK_WAIT_MILLISECONDS = 20_000;
const LOCK_POLL_MILLISECONDS = 100;
const MOST_HITS = 10;

/** The JVM has a working folder of its own, so the path is absolute. It is also real, to give an index one key. */
function index_folder(): string
{
    $folder = getenv('INDEX_FOLDER') ?: sys_get_temp_dir() . '/shared-index';

    // It may be there already, or another request may be making it.
    @mkdir($folder, 0700, true);
    return realpath($folder) ?: throw new RuntimeException("Cannot make $folder");
}

function open_writer(string $folder): IndexWriter
{
    $directory = FSDirectory::open((new File($folder))->toPath());

    // New jars get a new JVM, and the previous one holds the index's write lock until it exits.
    $patient = new SleepingLockWrapper($directory, LOCK_WAIT_MILLISECONDS, LOCK_POLL_MILLISECONDS);
    return new IndexWriter($patient, new IndexWriterConfig(new StandardAnalyzer()));
}

function shared_writer(string $folder): IndexWriter
{
    // Lucene closes a writer for good after a grave error, such as a full disk. The next key then has its successor.
    $generation = 0;
    do {
        $generation++;
        $writer = jnibridge_jvm_once("writer $generation of $folder", fn () => open_writer($folder));
    } while (!$writer->isOpen());
    return $writer;
}

function add_text(IndexWriter $writer, string $text): void
{
    $writer->addDocument([new TextField('text', $text, Field_Store::YES)]);

    // Nobody closes the writer when the JVM exits, so the document goes to disk before it is acknowledged.
    $writer->commit();
    echo "added\n";
}

function show_matches(IndexWriter $writer, string $words): void
{
    // A reader that is opened on the writer sees every document so far, and shares the segments that it has open.
    $reader = DirectoryReader::open($writer);
    jnibridge_auto_close($reader, $reader);

    $searcher = new IndexSearcher($reader);
    $query = (new SimpleQueryParser($writer->getAnalyzer(), 'text'))->parse($words);
    echo $searcher->count($query), " found\n";
    foreach ($searcher->search($query, MOST_HITS)->scoreDocs as $hit) {
        echo $searcher->doc($hit->doc)->get('text'), "\n";
    }
}

if (PHP_SAPI === 'cli') {
    $action = $argv[1] ?? null;
    $text = $argv[2] ?? null;
} else {
    header('Content-Type: text/plain; charset=UTF-8');
    $action = isset($_POST['add']) ? 'add' : 'search';
    $text = $_POST['add'] ?? $_GET['search'] ?? null;
}
if (!in_array($action, ['add', 'search'], true) || !is_string($text)) {
    http_response_code(400);
    echo "Give a text to add, or a query to search for\n";
    exit(2);
}

$folder = index_folder();
jnibridge_jvm_start([
    ...glob('/usr/share/java/lucene-core-8*.jar') ?: [],
    ...glob('/usr/share/java/lucene-queryparser-8*.jar') ?: [],
]);
if ($action === 'add') {
    add_text(shared_writer($folder), $text);
} else {
    show_matches(shared_writer($folder), $text);
}
