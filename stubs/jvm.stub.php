<?php

/**
 * Starts the JVM, or adds to the class path of the one that runs. A shared JVM is only chosen, until its first use.
 *
 * `$classpath` lists jars and class folders, after those of jnibridge.classpath; a folder's name followed by a slash
 * and a star stands for its jars. `$options`, such as `-Xmx512m`, follow those of jnibridge.jvm_options; a running JVM
 * must have them all already.
 *
 * @phpstan-param array<string> $classpath
 * @phpstan-param array<string> $options
 * @throws JniBridge\LinkError There is no JVM, or a class path entry is missing.
 * @throws JniBridge\FormatException A file on the class path is not a jar.
 * @throws JniBridge\JniError The JVM may not start here, failed to start, or runs with other options.
 * @throws ValueError An option is bad. Nothing has started, so the script may try others.
 */
function jnibridge_jvm_start(array $classpath = [], array $options = []): void
{
}

/**
 * Describes the running JVM. Returns null until one has been started or chosen.
 *
 * `heap` is in bytes. `references` counts the JNI references that keep Java objects alive, a few of the JVM's own among
 * them; it is the figure to watch for leaks.
 *
 * @phpstan-return array{
 *     version: string,
 *     home: string,
 *     classpath: list<string>,
 *     options: list<string>,
 *     heap: array{used: int, committed: int, max: int},
 *     references: int,
 *     mode: 'embedded'|'shared',
 *     pid: int
 * }|null
 */
function jnibridge_jvm_info(): ?array
{
}

/**
 * Gives the object that `$make` made for this key, and calls it only if the JVM has none yet.
 *
 * The object lasts as long as the JVM, so later requests get it too. Callers on other threads wait for the first. If
 * `$make` fails, nothing is stored and the next caller tries.
 *
 * @phpstan-template T of JniBridge\JavaObject
 * @phpstan-param Closure(): T $make
 * @phpstan-return T
 * @throws TypeError The result is no object of the JVM, or is written in PHP.
 * @throws Error Waiting would be a deadlock, as when `$make` asks for its own key.
 */
function jnibridge_jvm_once(string $key, Closure $make): JniBridge\JavaObject
{
}

/**
 * Describes each shared JVM that this user has running.
 *
 * `state` is `retiring` for one that takes no new request, and `silent` for one that does not answer, of which little
 * is known. `started` is a Unix time. `clients` counts the connected processes, and `requests` those that are using it
 * now. `options` are those that the script and the settings gave.
 *
 * @phpstan-return list<array{
 *     pid: int,
 *     state: 'running'|'retiring'|'silent',
 *     started: ?int,
 *     clients: ?int,
 *     requests: ?int,
 *     log: string,
 *     home: string,
 *     options: string,
 *     classpath: list<string>
 * }>
 */
function jnibridge_jvm_list(): array
{
}

/**
 * Stops one of this user's shared JVMs, or all of them, and returns how many once they have exited.
 *
 * Requests that are using one get five seconds to finish. Then their closing calls are made, and its shutdown
 * hooks run.
 */
function jnibridge_jvm_stop(?int $pid = null): int
{
}
