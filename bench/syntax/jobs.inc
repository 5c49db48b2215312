<?php

/** The same jobs, done with each parser as its documentation suggests. */

declare(strict_types=1);

namespace JniBridge\Bench;

use JniBridge\Syntax;
use PhpParser;
use PhpParser\Node\Expr;
use RuntimeException;

interface Jobs
{
    /** Returns the tree, and throws at a syntax error. */
    public function parse(string $code): mixed;

    /** @return list<string> the class of each `new` that names one, in source order */
    public function findNew(string $code): array;

    /** Visits every node, and returns the sum of the offsets of the method calls. */
    public function walk(string $code): int;
}

final class OurJobs implements Jobs
{
    public function parse(string $code): Syntax\Tree
    {
        $tree = jnibridge_parse($code);

        return $tree->errors === [] ? $tree : throw new RuntimeException($tree->errors[0]['message']);
    }

    public function findNew(string $code): array
    {
        $names = [];
        foreach ($this->parse($code)->find('AST_NEW') as $new) {
            $class = $new->children['class'];
            if ($class->kind === 'AST_NAME') {
                $names[] = $class->resolvedName;
            }
        }

        return $names;
    }

    /** Does not recurse: PHP 8.2's tracing JIT can miscompile a recursive foreach over both lists and maps. */
    public function walk(string $code): int
    {
        $tree = $this->parse($code);
        $sum = 0;
        $pending = [$tree->root];
        while ($node = array_pop($pending)) {
            $sum += $node->kind === 'AST_METHOD_CALL' ? $node->start : 0;
            foreach ($node->children as $child) {
                if ($child !== null) {
                    $pending[] = $child;
                }
            }
        }

        return $sum;
    }
}

final class NewFinder extends PhpParser\NodeVisitorAbstract
{
    /** @var list<string> */
    public array $names = [];

    public function enterNode(PhpParser\Node $node): void
    {
        if ($node instanceof Expr\New_ && $node->class instanceof PhpParser\Node\Name) {
            $this->names[] = $node->class->toString();
        }
    }
}

final class CallAdder extends PhpParser\NodeVisitorAbstract
{
    public int $sum = 0;

    public function enterNode(PhpParser\Node $node): void
    {
        if ($node instanceof Expr\MethodCall) {
            $this->sum += $node->getStartFilePos();
        }
    }
}

/** The parser, the traversers and the visitors are made once. */
final class PhpParserJobs implements Jobs
{
    private readonly PhpParser\Parser $parser;
    private readonly PhpParser\NodeTraverser $finding;
    private readonly PhpParser\NodeTraverser $walking;

    public function __construct(
        private readonly NewFinder $finder = new NewFinder(),
        private readonly CallAdder $adder = new CallAdder(),
    ) {
        $this->parser = php_parser();
        $this->finding = php_parser_traverser(new PhpParser\NodeVisitor\NameResolver(), $finder);
        $this->walking = php_parser_traverser($adder);
    }

    /** @return array<PhpParser\Node> */
    public function parse(string $code): array
    {
        return $this->parser->parse($code);
    }

    public function findNew(string $code): array
    {
        $this->finder->names = [];
        $this->finding->traverse($this->parse($code));

        return $this->finder->names;
    }

    public function walk(string $code): int
    {
        $this->adder->sum = 0;
        $this->walking->traverse($this->parse($code));

        return $this->adder->sum;
    }
}
