<?php

/**
 * The router of Repository::serve(). Files in the repository steer it:
 *
 *   credentials   holds the USER:PASSWORD that it demands
 *   FILE.cut      makes it end the connection halfway through FILE
 *   FILE.hold     makes it write FILE.asked, and wait until FILE.hold is gone
 */

declare(strict_types=1);

$root = $_SERVER['DOCUMENT_ROOT'];
$file = $root . parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH);
$given = ($_SERVER['PHP_AUTH_USER'] ?? '') . ':' . ($_SERVER['PHP_AUTH_PW'] ?? '');

if (is_file("$root/credentials") && $given !== file_get_contents("$root/credentials")) {
    header('WWW-Authenticate: Basic realm="test"', true, 401);
    exit;
}
if (!is_file($file)) {
    http_response_code(404);
    exit;
}
while (is_file("$file.hold")) {
    touch("$file.asked");
    usleep(10_000);
    clearstatcache();
}
$bytes = file_get_contents($file);
header('Content-Length: ' . strlen($bytes));
echo is_file("$file.cut") ? substr($bytes, 0, intdiv(strlen($bytes), 2)) : $bytes;
