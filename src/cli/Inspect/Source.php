<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use Closure;
use JniBridge\Cli\Files;
use JniBridge\Cli\Text;
use JniBridge\Syntax\Tree;

/** A PHP file named on the command line. */
final class Source
{
    private const EXCERPT_BYTES = 100;

    private ?Lines $lines = null;

    /** @var array<int, string> kept because all the functions of a minified file share one long line */
    private array $excerpts = [];

    public readonly string $code;
    public readonly string $label;

    public function __construct(private readonly string $path)
    {
        $this->code = Files::read($path);
        $this->label = Files::label($path);
    }

    /** What `__FILE__` would be if PHP ran the file. */
    public function filename(): string
    {
        return ($this->path === '-' ? false : realpath(Files::local($this->path))) ?: $this->label;
    }

    /**
     * Inspects the code, and reports an error in it as `FILE:LINE: message`.
     *
     * @template T
     * @param Closure(string): T $inspect
     * @return T
     */
    public function inspect(Closure $inspect): mixed
    {
        // Results hold no cycles, and the collector would walk a large one many times over.
        gc_disable();
        try {
            return $inspect($this->code);
        } catch (\CompileError $error) {
            throw new \RuntimeException("$this->label:{$error->getLine()}: {$this->explain($error->getMessage())}");
        }
    }

    /** @param string|null $version whose syntax to read; by default the running PHP's */
    public function parse(?string $version = null): Tree
    {
        return jnibridge_parse($this->code, $version);
    }

    public function lines(): Lines
    {
        return $this->lines ??= new Lines($this->code);
    }

    /** Names the cause of an error that no editor shows. */
    public function explain(string $message): string
    {
        $hasByteOrderMark = str_starts_with($this->code, "\u{FEFF}") && str_contains($message, 'very first statement');

        return $hasByteOrderMark ? "$message (the file starts with a byte order mark, which PHP prints)" : $message;
    }

    /** The start of a line, without its indentation and safe to print. */
    public function excerpt(int $line): string
    {
        if (!isset($this->excerpts[$line])) {
            $text = strtr(trim($this->lines()->text($line)), "\t", ' ');
            $this->excerpts[$line] = Text::printable(Literal::shortened($text, self::EXCERPT_BYTES));
        }

        return $this->excerpts[$line];
    }
}
