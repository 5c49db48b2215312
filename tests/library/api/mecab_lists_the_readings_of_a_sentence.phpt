--TEST--
MeCab lists the readings of a sentence, best first
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('mecab');
?>
--EXPECT--
dictionary: 4 "utf-8"
text: "橋\tnoun\nを\tparticle\n渡る\tverb\nEOS\n"
reading: ["橋","を","渡る","ネコ?"]
reading: ["橋を","渡る","ネコ?"]
no dictionary: "java.lang.RuntimeException"
same on the JVM
