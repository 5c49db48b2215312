--TEST--
The example indexes and searches with Lucene
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_example('search');
?>
--EXPECT--
moon: Orbits, Tides
sea -salt: Tides
flower~2: Bread
moon AND (: org.apache.lucene.queryparser.classic.ParseException
