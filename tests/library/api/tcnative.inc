<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $native = fn (string $name) => $class("io.netty.internal.tcnative.$name");
    report('initialised', $native('Library')->initialize());
    [$ssl, $contexts] = [$native('SSL'), $native('SSLContext')];

    $context = $contexts->make($ssl->SSL_PROTOCOL_TLSV1_2, $ssl->SSL_MODE_CLIENT);
    $contexts->setOptions($context, $ssl->SSL_OP_NO_TICKET);
    report('option is set', ($contexts->getOptions($context) & $ssl->SSL_OP_NO_TICKET) !== 0);
    $contexts->setCipherSuite($context, 'ECDHE-RSA-AES128-GCM-SHA256');

    // The handshake goes to a buffer in memory, not to a socket.
    $session = $ssl->newSSL($context, false);
    report('has the cipher', in_array('ECDHE-RSA-AES128-GCM-SHA256', plain($ssl->getCiphers($session)), true));
    $wire = $ssl->bioNewByteBuffer($session, 4096);
    $buffer = $class('java.nio.ByteBuffer')->allocateDirect(4096);
    $ssl->bioSetByteBuffer($wire, $native('Buffer')->address($buffer), 4096, true);
    $status = $ssl->doHandshake($session);
    report('waits for the server', $ssl->getError($session, $status) === $ssl->SSL_ERROR_WANT_READ);
    report('record type', $buffer->get(0));
    $ssl->freeSSL($session);

    report('no such cipher', failure(fn () => $contexts->setCipherSuite($context, 'ROT13'))->javaClass);
    $contexts->free($context);
};

// The library takes its package from its file's name, and refuses the one that Debian gives it.
$renamed = function (string $folder): string {
    copy(debian_library('netty-tcnative'), "$folder/libnetty_tcnative.so");
    return "$folder/libnetty_tcnative.so";
};

return new Job($renamed, [debian_jar('netty-tcnative')], $work, loadedByCaller: true);
