--TEST--
Xapian indexes and searches, throws, and calls a stemmer written in PHP
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('XapianPeer', 'xapian', function (string $folder) {
    $xapian = hosted('xapian_jni', 'xapian', 'org.xapian.XapianJNI');
    $xapian->swig_module_init();
    $database = $xapian->new_WritableDatabase__SWIG_2('', $xapian->DB_BACKEND_INMEMORY_get());
    $stem = $xapian->new_Stem__SWIG_0('english');
    foreach (['bridges', 'running', 'bridged'] as $word) {
        $document = $xapian->new_Document();
        $xapian->Document_setData($document, null, $word);
        $xapian->Document_addTerm__SWIG_1($document, null, $xapian->Stem_apply($stem, null, $word));
        $xapian->WritableDatabase_addDocument($database, null, $document, null);
    }
    $enquire = $xapian->new_Enquire($database, null);
    $xapian->Enquire_setQuery__SWIG_1($enquire, null, $xapian->new_Query__SWIG_3('bridg'), null);
    $matches = $xapian->Enquire_getMSet__SWIG_3($enquire, null, 0, 10);
    for ($i = 0; $i < $xapian->MSet_size($matches, null); $i++) {
        echo $xapian->Document_getData($xapian->MSet_getDocument($matches, null, $i), null), "\n";
    }

    $error = thrown(fn () => $xapian->new_Stem__SWIG_0('klingon'));
    echo $error->javaClass, ': ', $error->getMessage(), "\n";

    jnibridge_declare('class Initial extends org.xapian.StemImplementation { public String apply(String word); }');
    jnibridge_register_natives($xapian, [
        'SwigDirector_StemImplementation_apply' => fn ($class, $self, $word) => $word[0],
    ]);
    $pointer = $xapian->new_StemImplementation();
    $xapian->StemImplementation_director_connect($initial = jnibridge_alloc('Initial'), $pointer, true, true);
    echo $xapian->Stem_apply($xapian->new_Stem__SWIG_2($pointer, $initial), null, 'word'), "\n";
});
?>
--EXPECT--
bridges
bridged
java.lang.IllegalArgumentException: InvalidArgumentError: Language code klingon unknown
w
same as java
