<?php

declare(strict_types=1);

require_once __DIR__ . '/bridge.inc';

/** A hosted class, with this folder's fixtures on the class path. */
function hosted(string $name): JniBridge\JavaClass
{
    jnibridge_load_library(fixture_library('relay'), [fixture_classes('bridge')]);
    return jnibridge_class($name);
}

/** Gives $test each runtime's way to find a class. Prints its output once, unless the host's differs. */
function in_both_runtimes(Closure $test): void
{
    $outputs = [];
    foreach ([java(...), hosted(...)] as $class) {
        ob_start();
        $test($class);
        $outputs[] = ob_get_clean();
    }
    echo implode("Hosted:\n", array_unique($outputs));
}

/** Prints the class and first line of what $work throws, which leaves out the candidates. */
function show_cause(Closure $work): void
{
    $throwable = thrown($work);
    $message = str_replace('. Candidates:', '', explode("\n", $throwable?->getMessage() ?? 'nothing thrown')[0]);
    echo get_debug_type($throwable), ": $message\n";
}

function lines(mixed ...$lines): void
{
    echo implode("\n", $lines), "\n";
}

function stringable(string|Closure $text): Stringable
{
    return new class ($text) {
        public function __construct(private string|Closure $text)
        {
        }

        public function __toString(): string
        {
            return is_string($this->text) ? $this->text : ($this->text)();
        }
    };
}

function generate(mixed ...$values): Generator
{
    yield from $values;
}
