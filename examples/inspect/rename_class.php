<?php

/**
 * Renames a class within its namespace, in every PHP file of a folder, and changes no other byte. Comments, strings
 * and file names stay as they are. Usage: php rename_class.php FOLDER 'App\Mail\Message' Letter
 */

declare(strict_types=1);

use JniBridge\Syntax\Node;
use JniBridge\Syntax\Tree;

/** The compiler knows which words are reserved. */
function is_class_name(string $name): bool
{
    return preg_match('/^[\w\x80-\xFF]+$/D', $name) === 1
        && jnibridge_lint("<?php namespace Any; class $name {}") === [];
}

/** Functions and constants may share a class's name. */
function names_a_class(Node $node): bool
{
    // `function` or `const` stands before one import, before a list of them, or before a group.
    $flags = [...$node->flags, ...$node->parent->flags ?? [], ...$node->parent->parent->flags ?? []];

    return match ($node->kind) {
        'AST_USE_ELEM' => array_intersect($flags, ['USE_FUNCTION', 'USE_CONST']) === [],
        'AST_NAME' => !in_array($node->parent?->kind, ['AST_CALL', 'AST_CONST'], true),
        default => true,
    };
}

/** @return list<Node> where a class's name is written, which for an import includes its alias */
function spellings(Node $node): array
{
    return array_values(array_filter([$node->children['name'], $node->children['alias'] ?? null]));
}

/** @return list<array{Node, string}> */
function edits(Tree $tree, string $class, string $new): array
{
    $old = preg_quote(basename(strtr($class, '\\', '/')));
    $renamed = (string) preg_replace("/$old$/", $new, $class);
    $edits = [];
    $clash = null;
    $isConcerned = false;
    foreach (array_filter($tree->find('AST_CLASS', 'AST_NAME', 'AST_USE_ELEM'), names_a_class(...)) as $node) {
        $isTheClass = strcasecmp($node->resolvedName ?? '', $class) === 0;
        $isConcerned = $isConcerned || $isTheClass || strcasecmp($node->resolvedName ?? '', $renamed) === 0;
        foreach (spellings($node) as $name) {
            // Only the last part changes, so a group's prefix and an alias of another spelling stay.
            $text = (string) preg_replace("/(^|\\\\)$old$/i", "\${1}$new", $name->text, count: $count);
            if ($isTheClass && $count > 0) {
                $edits[] = [$name, $text];
            } elseif (preg_match("/(^|\\\\)$new$|^($new|$old)\\\\/i", $name->text) === 1) {
                // The new name is taken, or either name also stands for a namespace.
                $clash ??= $name;
            }
        }
    }
    if ($clash !== null && $isConcerned) {
        throw new RuntimeException("$clash->line: $clash->text is in the way");
    }

    return $edits;
}

if (!isset($argv[3]) || !is_dir($argv[1]) || !is_class_name($argv[3])) {
    fwrite(STDERR, "Usage: php rename_class.php FOLDER CLASS NEW_SHORT_NAME\n");
    exit(2);
}

// Nothing is written until every file is known to be safe.
$changed = [];
$files = new RecursiveIteratorIterator(new RecursiveDirectoryIterator($argv[1], FilesystemIterator::SKIP_DOTS));
foreach (preg_grep('/\.php$/', array_keys(iterator_to_array($files))) ?: [] as $path) {
    $tree = jnibridge_parse((string) file_get_contents($path));
    try {
        if ($tree->errors !== []) {
            throw new RuntimeException("{$tree->errors[0]['line']}: {$tree->errors[0]['message']}");
        }
        $edits = edits($tree, ltrim($argv[2], '\\'), $argv[3]);
    } catch (RuntimeException $obstacle) {
        fwrite(STDERR, "$path:{$obstacle->getMessage()}; nothing was changed\n");
        exit(1);
    }
    if ($edits !== []) {
        $changed[$path] = $tree->rewrite($edits);
    }
}

if ($changed === []) {
    fwrite(STDERR, "No file names $argv[2]\n");
    exit(1);
}
ksort($changed);
foreach ($changed as $path => $code) {
    file_put_contents($path, $code);
    echo "changed $path\n";
}
