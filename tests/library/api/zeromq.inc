<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $zmq = $class('org.zeromq.ZMQ');
    $context = $zmq->context(1);
    [$server, $client] = [$context->socket($zmq->REP), $context->socket($zmq->REQ)];
    $server->bind('inproc://orders');
    $client->connect('inproc://orders');

    $client->sendMore('tea');
    $client->send('two cups');
    $poller = $class('org.zeromq.ZMQ.Poller')->new(1);
    $index = $poller->register($server, $class('org.zeromq.ZMQ.Poller')->POLLIN);
    report('ready', $poller->poll(5000), $poller->pollin($index));
    report('request', $server->recv(), $server->hasReceiveMore(), $server->recv(), $server->hasReceiveMore());

    $reply = $class('org.zeromq.ZMsg')->new();
    $reply->add('coming');
    $reply->add('with milk');
    $reply->send($server);
    $received = $class('org.zeromq.ZMsg')->recvMsg($client);
    report('reply', $received->size(), $received->popString(), $received->popString());

    $error = failure(fn () => $client->recv());
    $outOfTurn = $class('org.zeromq.ZMQ.Error')->EFSM->getCode();
    report('out of turn', $error->javaClass, $error->throwable->getErrorCode() === $outOfTurn);
    $client->close();
    $server->close();
    $context->term();
};

return new Job('jzmq', [debian_jar('jzmq')], $work);
