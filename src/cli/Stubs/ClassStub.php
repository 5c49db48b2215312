<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** Describes the PHP class or interface that a Java one is at run time. */
final class ClassStub
{
    /** The types on which the bridge offers `foreach` and `[]`. */
    private const ITERABLE = [
        'java.util.Map', 'java.lang.Iterable', 'java.util.Iterator', 'java.util.Enumeration', 'java.util.stream.Stream',
    ];
    private const INDEXED = ['java.util.Map', 'java.util.List'];

    /** On an exception these names are PHP's. */
    private const EXCEPTION_METHODS = [
        'getmessage', 'getcode', 'getfile', 'getline', 'gettrace', 'getprevious', 'gettraceasstring', 'is',
    ];
    private const EXCEPTION_PROPERTIES = ['javaClass', 'throwable'];

    private readonly PhpTypes $types;
    private readonly MemberTags $tags;

    public function __construct(private readonly Hierarchy $hierarchy, private readonly PhpNames $names)
    {
        $this->types = new PhpTypes($hierarchy, $names);
        $this->tags = new MemberTags($this->types);
    }

    public function text(ClassModel $class): string
    {
        $comment = PhpText::paragraphs(
            ["The Java type $class->name."],
            $this->typeTags($class),
            $this->propertyTags($class),
            $this->containerTags($class),
            ...$this->methodTags($class),
        );
        $isRootException = $this->hierarchy->isException($class) && $this->hierarchy->superclass($class) === null;
        $members = [
            ...$isRootException ? [PhpText::member([], 'use \JniBridge\Stubs\JavaMembers;')] : [],
            ...$this->constants($class),
            ...$class->isInterface ? [] : [$this->constructor($class)],
        ];
        $name = $this->names->ofClass($class->name);

        return PhpText::type($comment, self::kind($class), $name, $this->parentClauses($class), $members);
    }

    private static function kind(ClassModel $class): string
    {
        return match (true) {
            $class->isInterface => 'interface',
            $class->isFinal => 'final class',
            $class->isAbstract => 'abstract class',
            default => 'class',
        };
    }

    private function parentClauses(ClassModel $class): string
    {
        $interfaces = array_map($this->names->ofClass(...), array_column($this->hierarchy->interfaces($class), 'name'));
        if ($class->isInterface) {
            $traversable = in_array($class->name, self::ITERABLE, true) ? ['\Traversable'] : [];

            return 'extends ' . implode(', ', [...$interfaces ?: ['\JniBridge\JavaObject'], ...$traversable]);
        }
        $superclass = $this->hierarchy->superclass($class);
        $parent = match (true) {
            $superclass !== null => $this->names->ofClass($superclass->name),
            $this->hierarchy->isException($class) => '\JniBridge\JavaException',
            default => '\JniBridge\JavaInstance',
        };

        return "extends $parent" . ($interfaces === [] ? '' : ' implements ' . implode(', ', $interfaces));
    }

    /** @return list<string> */
    private function typeTags(ClassModel $class): array
    {
        $tags = $class->deprecated ? ['@deprecated'] : [];
        foreach ($class->variables as $variable) {
            $tags[] = "@template-covariant $variable->name = mixed";
        }
        $superclass = $this->hierarchy->superclass($class);
        if ($superclass !== null && $superclass->arguments !== []) {
            $tags[] = '@extends ' . $this->types->object($superclass);
        }
        foreach ($this->hierarchy->interfaces($class) as $interface) {
            if ($interface->arguments !== []) {
                $tags[] = ($class->isInterface ? '@extends ' : '@implements ') . $this->types->object($interface);
            }
        }
        if (in_array($class->name, self::ITERABLE, true) && $class->variables !== []) {
            $tags[] = '@extends ' . $this->types->traversable(array_values($class->variables));
        }

        // An interface or an exception has Object's methods, though in PHP it cannot extend that class.
        if ($superclass === null && $class->name !== JavaType::OBJECT && $this->types->isNamed(JavaType::OBJECT)) {
            $tags[] = '@mixin ' . $this->names->ofClass(JavaType::OBJECT);
        }

        return $tags;
    }

    /** @return list<string> */
    private function propertyTags(ClassModel $class): array
    {
        $taken = $this->hierarchy->isException($class) ? self::EXCEPTION_PROPERTIES : [];
        $tags = [];
        foreach ($this->hierarchy->declaredFields($class) as $field) {
            if (!$field->is(ClassModel::STATIC) && !in_array($field->name, $taken, true)) {
                array_push($tags, ...$this->tags->ofField($field));
            }
        }

        return $tags;
    }

    /** @return list<string> the methods from which tools learn what `foreach` and `[]` give */
    private function containerTags(ClassModel $class): array
    {
        $tags = [];
        foreach ($this->hierarchy->ancestors($class->name) as $name => $type) {
            if ($type->arguments !== [] && in_array($name, self::ITERABLE, true)) {
                $tags['getIterator'] = '@method ' . $this->types->traversable($type->arguments) . ' getIterator()';
            }
            if ($type->arguments !== [] && in_array($name, self::INDEXED, true)) {
                $element = $this->types->returned($type->arguments[count($type->arguments) - 1]);
                $tags['offsetGet'] = '@method ' . PhpTypes::union($element) . ' offsetGet(mixed $offset)';
            }
        }

        return array_values(array_diff_key($tags, array_flip($this->hierarchy->methodNames($class))));
    }

    /** @return list<list<string>> */
    private function methodTags(ClassModel $class): array
    {
        $taken = $this->hierarchy->isException($class) ? self::EXCEPTION_METHODS : [];
        $tags = [];
        foreach ($this->hierarchy->declaredNames($class) as $name) {
            if (!in_array(strtolower($name), $taken, true)) {
                $tags[] = $this->tags->ofMethod($this->hierarchy->overloads($class, $name));
            }
        }

        return $tags;
    }

    /**
     * A constant may hold an object, which no declaration can. So each has a type and no value.
     *
     * @return list<string>
     */
    private function constants(ClassModel $class): array
    {
        $constants = [];
        foreach ($this->hierarchy->declaredFields($class) as $field) {
            if (!$field->isConstant() || strtolower($field->name) === 'class') {
                continue;
            }
            $types = $this->types->returned($field->type);
            $plain = PhpTypes::union($types);
            $lenient = PhpTypes::lenientUnion($types);
            $comment = [
                "@var $plain",
                ...$lenient === $plain ? [] : ["@phpstan-var $lenient"],
                ...$field->deprecated ? ['@deprecated'] : [],
            ];
            $visibility = $field->is(ClassModel::PROTECTED) ? 'protected' : 'public';
            $constants[] = PhpText::member($comment, "$visibility const $field->name = UNKNOWN;");
        }

        return $constants;
    }

    /** PHP never holds a subclass's constructor to its parent's, so this method can be declared. */
    private function constructor(ClassModel $class): string
    {
        $overloads = $class->constructors;
        if ($overloads === []) {
            return PhpText::member([], 'private function __construct()', '{', '}');
        }
        $parameters = new Parameters($this->types, $overloads);
        $comment = PhpText::paragraphs(MemberTags::listing($overloads), [
            ...$parameters->tags(),
            ...Member::areDeprecated($overloads) ? ['@deprecated'] : [],
            '@phpstan-impure',
        ]);
        $visibility = Member::areProtected($overloads) && !$class->isAbstract ? 'protected' : 'public';

        return PhpText::member($comment, "$visibility function __construct({$parameters->withoutTypes()})", '{', '}');
    }
}
