<?php

/**
 * Parses PHP code into a tree with ranges, comments and resolved names. Bad code gives a tree too, and its `errors`.
 *
 * @param string|null $version whose syntax to read, from `7.4` to `8.5`; by default the running PHP's
 * @throws ValueError for an unknown version, or more than 1 GB of code
 */
function jnibridge_parse(string $code, ?string $version = null): JniBridge\Syntax\Tree
{
}
