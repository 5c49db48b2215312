<?php

/**
 * Compares ranges and resolved names with PHP-Parser's. Each of its nodes must have one of ours with the same range and
 * the corresponding kind, and each of ours must be so matched, unless php_parser_kinds.inc gives a reason.
 */

declare(strict_types=1);

use JniBridge\Syntax\Node as OurNode;
use PhpParser\Node;
use PhpParser\Node\Stmt;

require_once __DIR__ . '/php_parser.inc';
require_once __DIR__ . '/php_parser_kinds.inc';

final class RangeComparison
{
    /** @var array<string, int> by our kind */
    public array $ranges = [];

    public int $names = 0;

    /** @var array<string, array<string, int>> what was not compared in full: by heading, then by reason */
    public array $leftOut = [];

    /** @var list<string> */
    public array $differences = [];

    private readonly PhpParser\Parser $parser;
    private string $file;
    private string $code;

    /** @var array<string, array<int, OurNode>> ours that are not yet matched, by kind and start, then by identity */
    private array $unmatched;

    public function __construct()
    {
        $this->parser = php_parser();
    }

    public function add(string $file, string $code): void
    {
        [$this->file, $this->code, $this->unmatched] = [$file, $code, []];
        // Later versions make calls of `exit` and `clone`, which PHP-Parser does not.
        $tree = jnibridge_parse($code, '8.2');
        if ($tree->errors !== []) {
            $this->differences[] = "$file:{$tree->errors[0]['line']}: {$tree->errors[0]['message']}";
            return;
        }
        $this->index($tree->root);

        $resolver = new PhpParser\NodeVisitor\NameResolver(null, ['replaceNodes' => false]);
        $this->compareAll(php_parser_traverser($resolver)->traverse($this->parser->parse($code)), null);
        array_map($this->explainUnmatched(...), $this->unmatchedNodes());
    }

    private function index(OurNode $node): void
    {
        $this->unmatched["$node->kind $node->start"][spl_object_id($node)] = $node;
        array_map($this->index(...), array_filter($node->children));
    }

    private function compareAll(mixed $value, ?Node $parent): void
    {
        if (is_array($value)) {
            array_map(fn (mixed $each) => $this->compareAll($each, $parent), $value);
        } elseif ($value instanceof Node) {
            $this->compare($value, $parent);
            array_map(fn (string $name) => $this->compareAll($value->$name, $value), $value->getSubNodeNames());
        }
    }

    private function compare(Node $theirs, ?Node $parent): void
    {
        $reason = why_only_theirs($theirs, $parent);
        if ($reason !== null) {
            $this->leaveOut('Only in PHP-Parser', $reason);
            return;
        }
        $kind = 'AST_' . counterpart($theirs, $parent);
        [$start, $end] = [$theirs->getStartFilePos(), $theirs->getEndFilePos() + 1];
        $start += is_bare_name($theirs, $parent) ? strspn($this->code, '$\\', $start, 1) : 0;
        $excuse = why_ranges_differ($theirs, $parent);

        $candidates = $this->unmatched["$kind $start"] ?? ($excuse === null ? [] : $this->around($kind, $start, $end));
        foreach ($candidates as $ours) {
            $run = self::run($ours, $theirs);
            if ($ours->start === $start && end($run)->end === $end) {
                $this->ranges[$kind] = ($this->ranges[$kind] ?? 0) + 1;
            } elseif ($excuse !== null) {
                $this->leaveOut('Paired, but one range is meant to be wider', $excuse);
            } else {
                continue;
            }
            array_map($this->markMatched(...), $run);
            $this->compareNames($ours, $theirs, $parent);
            return;
        }
        $this->differ($start, $end, "no $kind for {$theirs->getType()}");
    }

    /** @return list<OurNode> */
    private function unmatchedNodes(): array
    {
        return array_merge(...array_values($this->unmatched));
    }

    /** @return array<OurNode> */
    private function around(string $kind, int $start, int $end): array
    {
        return array_filter(
            $this->unmatchedNodes(),
            fn (OurNode $node) => $node->kind === $kind && $node->start <= $start && $node->end >= $end,
        );
    }

    /** @return non-empty-list<OurNode> the node; for `echo a, b;` and its like, one node for each item */
    private static function run(OurNode $first, Node $theirs): array
    {
        $count = $theirs instanceof Stmt ? count($theirs->exprs ?? $theirs->vars ?? [1]) : 1;
        $siblings = $count > 1 ? $first->parent->children : [$first];

        return array_slice($siblings, array_search($first, $siblings, true), $count);
    }

    private function markMatched(OurNode $node): void
    {
        unset($this->unmatched["$node->kind $node->start"][spl_object_id($node)]);
    }

    private function compareNames(OurNode $ours, Node $theirs, ?Node $parent): void
    {
        $expected = array_map(strval(...), match ($ours->kind) {
            'AST_NAME' => self::candidates($theirs),
            'AST_USE_ELEM' => [$parent instanceof Stmt\GroupUse ? "$parent->prefix\\$theirs->name" : $theirs->name],
            default => array_filter([$theirs->namespacedName ?? null]),
        });
        if (count($expected) === 2 && in_array(strtolower($expected[1]), ['true', 'false', 'null'], true)) {
            $expected = [$expected[1]];
            $this->leaveOut('Names that must be the global one alone', '`true`, `false` and `null`, as in PHP');
        } elseif ($expected !== []) {
            $this->names++;
        }
        if ($ours->candidateNames !== $expected || $ours->resolvedName !== ($expected[0] ?? null)) {
            $names = implode(' or ', $ours->candidateNames) . ', not ' . implode(' or ', $expected);
            $this->differ($ours->start, $ours->end, "resolved to $names");
        }
    }

    /** @return list<Node\Name|string> */
    private static function candidates(Node\Name $name): array
    {
        return match (true) {
            $name->isSpecialClassName() => [$name->toLowerString()],
            $name->hasAttribute('resolvedName') => [$name->getAttribute('resolvedName')],
            default => [$name->getAttribute('namespacedName'), $name],
        };
    }

    private function explainUnmatched(OurNode $node): void
    {
        static $reasons = [];
        $place = place_of($node);
        $reasons[$place] ??= key(array_filter(ONLY_OURS, fn ($pattern) => preg_match("/^($pattern)$/", $place)));
        if ($reasons[$place] === null) {
            $this->differ($node->start, $node->end, "nothing in PHP-Parser for $place");
        } else {
            $this->leaveOut('Only in jnibridge', $reasons[$place]);
        }
    }

    private function leaveOut(string $heading, string $reason): void
    {
        $this->leftOut[$heading][$reason] = ($this->leftOut[$heading][$reason] ?? 0) + 1;
    }

    private function differ(int $start, int $end, string $difference): void
    {
        $line = substr_count($this->code, "\n", 0, max(0, $start)) + 1;
        $text = addcslashes(substr($this->code, $start, min(60, $end - $start)), "\0..\37");
        $this->differences[] = "$this->file:$line: $difference at $start-$end: $text";
    }
}
