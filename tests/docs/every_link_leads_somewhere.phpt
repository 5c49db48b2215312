--TEST--
Every relative link in the README and the docs names a file that exists
--FILE--
<?php
require __DIR__ . '/examples.inc';

$count = 0;
foreach (documentation_pages() as $page) {
    $prose = preg_replace(['/^ *```.*?^ *```/ms', '/`[^`\n]*`/'], '', file_get_contents($page));
    preg_match_all('/\]\((?!\w+:)([^)#]+)/', $prose, $links);
    foreach ($links[1] as $link) {
        $count++;
        echo file_exists(dirname($page) . "/$link") ? '' : basename($page) . ": $link\n";
    }
}
var_dump($count > 0);
?>
--EXPECT--
bool(true)
