<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** Describes a class's handle, which jnibridge_class() returns. Its interface exists only in the stubs. */
final class HandleStub
{
    private readonly PhpTypes $types;
    private readonly MemberTags $tags;

    public function __construct(private readonly Hierarchy $hierarchy, private readonly PhpNames $names)
    {
        $this->types = new PhpTypes($hierarchy, $names);
        $this->tags = new MemberTags($this->types);
    }

    public function text(ClassModel $class): string
    {
        $constructors = $class->isAbstract ? [] : self::onHandle($class->constructors);
        $methods = [$this->tags->ofMethod($constructors)];
        foreach (array_diff($this->hierarchy->methodNames($class), [Member::CONSTRUCTOR]) as $name) {
            $methods[] = $this->tags->ofMethod(self::onHandle($this->hierarchy->overloads($class, $name)));
        }
        $summary = "The constructors and static members of $class->name.";
        $comment = PhpText::paragraphs([$summary], $this->propertyTags($class), ...$methods);
        $name = $this->names->ofHandle($class->name);

        return PhpText::type($comment, 'interface', $name, 'extends \JniBridge\JavaClass', []);
    }

    /**
     * @param array<Member> $members
     * @return list<Member> those that are public and static, which `->` reaches on the handle
     */
    private static function onHandle(array $members): array
    {
        $reached = [];
        foreach ($members as $member) {
            if ($member->is(ClassModel::STATIC) && !$member->is(ClassModel::PROTECTED)) {
                $reached[] = $member->without(ClassModel::STATIC);
            }
        }

        return $reached;
    }

    /** @return list<string> */
    private function propertyTags(ClassModel $class): array
    {
        $fields = [];
        foreach ($this->hierarchy->ancestors($class->name) as $type) {
            $fields += $this->hierarchy->classes[$type->name]->fields;
        }
        unset($fields['class']);
        $classObject = PhpTypes::union($this->types->returned(JavaType::ofClass('java.lang.Class')));

        return array_merge(
            ["@property-read $classObject \$class"],
            ...array_map($this->tags->ofField(...), self::onHandle($fields)),
        );
    }
}
