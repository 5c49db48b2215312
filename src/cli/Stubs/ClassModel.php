<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;
use JniBridge\Cli\ClassFile\Signature;

/** What a class file declares that PHP can reach. Its types hold no variables but the class's own. */
final class ClassModel
{
    public const PUBLIC = 0x0001;
    public const PROTECTED = 0x0004;
    public const STATIC = 0x0008;
    public const FINAL = 0x0010;
    public const VARARGS = 0x0080;
    public const NATIVE = 0x0100;
    public const INTERFACE = 0x0200;
    public const ABSTRACT = 0x0400;
    public const SYNTHETIC = 0x1000;
    public const ENUM = 0x4000;

    public readonly string $name;
    public readonly bool $isInterface;
    public readonly bool $isAbstract;
    public readonly bool $isEnum;
    public readonly bool $isFinal;
    public readonly bool $deprecated;

    /** Whether a script could ask for it by name. */
    public readonly bool $isReachable;

    /** Whether its members count whatever their visibility, as those of a hosted class do. */
    public readonly bool $showsAll;

    /** @var array<string, JavaType> its type variables, by name */
    public array $variables = [];

    /** @var list<JavaType> the superclass first */
    public array $supertypes = [];

    /** @var array<string, Member> by name */
    public array $fields = [];

    /** @var array<string, list<Member>> by name */
    public array $methods = [];

    /** @var list<Member> */
    public array $constructors = [];

    /** @var list<string> the classes that its methods declare they throw */
    private array $exceptions = [];

    /** @param ?bool $showsAll null to let it depend on whether the class has native methods */
    public function __construct(string $bytes, ?bool $showsAll)
    {
        $class = jnibridge_class_file($bytes, code: false);
        $hasNatives = array_filter($class['methods'], static fn (array $it): bool => ($it['flags'] & self::NATIVE) > 0);

        $this->name = $class['name'];
        $this->isInterface = ($class['flags'] & self::INTERFACE) !== 0;
        $this->isAbstract = ($class['flags'] & self::ABSTRACT) !== 0;
        $this->isEnum = ($class['flags'] & self::ENUM) !== 0;
        $this->isFinal = !$this->isInterface && ($this->isEnum || ($class['flags'] & self::FINAL) !== 0);
        $this->deprecated = $class['deprecated'];
        $this->showsAll = $showsAll ?? $hasNatives !== [];
        $this->isReachable = $this->shows($class['flags']);
        $this->readSupertypes($class['signature'], array_filter([$class['superclass'], ...$class['interfaces']]));

        foreach ($class['fields'] as $field) {
            if ($this->shows($field['flags']) && PhpNames::isMemberName($field['name'])) {
                $type = $this->typesOf($field['signature'], $field['descriptor'])[0];
                $flags = $this->flagsForPhp($field['flags']);
                $this->fields[$field['name']] ??= new Member($field['name'], $flags, $field['deprecated'], $type);
            }
        }
        foreach ($class['methods'] as $method) {
            if ($this->shows($method['flags'])) {
                $this->addMethod($method);
            }
        }
    }

    /** @return list<string> the classes that its declarations mention */
    public function references(): array
    {
        $types = $this->supertypes;
        foreach (array_merge($this->fields, $this->constructors, ...array_values($this->methods)) as $member) {
            array_push($types, $member->type, ...$member->parameters);
        }
        $mentioned = array_map(static fn (JavaType $type): array => $type->classNames(), $types);

        return array_merge($this->exceptions, ...$mentioned);
    }

    /**
     * The values that a use of this class gives its variables. A raw type gives none.
     *
     * @return array<string, JavaType>
     */
    public function valuesIn(JavaType $use): array
    {
        return count($use->arguments) === count($this->variables)
            ? array_combine(array_column($this->variables, 'name'), $use->arguments)
            : [];
    }

    private function shows(int $flags): bool
    {
        $visible = $this->isFinal ? self::PUBLIC : self::PUBLIC | self::PROTECTED;

        return ($flags & self::SYNTHETIC) === 0 && ($this->showsAll || ($flags & $visible) !== 0);
    }

    private function flagsForPhp(int $flags): int
    {
        return $this->showsAll ? $flags & ~self::PROTECTED : $flags;
    }

    /** @param array<string> $names */
    private function readSupertypes(?string $genericSignature, array $names): void
    {
        $signature = Signature::generic($genericSignature);
        foreach (array_keys($signature->variables ?? []) as $index => $name) {
            // Any longer name could be a PHP keyword, or no identifier at all.
            $spelling = preg_match('/^[A-Z]\d?$/D', "$name") === 1 ? "$name" : "T_$index";
            $this->variables[$name] = new JavaType('variable', $spelling);
        }
        $generic = array_column($signature->types ?? [], null, 'name');
        foreach ($names as $name) {
            $this->supertypes[] = ($generic[$name] ?? JavaType::ofClass($name))->substitute($this->variables);
        }
    }

    /**
     * @param array{
     *     name: string, descriptor: string, flags: int, signature: ?string, deprecated: bool,
     *     exceptions: list<string>, parameter_names: list<?string>, ...
     * } $method
     */
    private function addMethod(array $method): void
    {
        ['name' => $name, 'deprecated' => $deprecated, 'parameter_names' => $names] = $method;
        $flags = $this->flagsForPhp($method['flags']);
        array_push($this->exceptions, ...$method['exceptions']);
        $parameters = $this->typesOf($method['signature'], $method['descriptor']);
        $result = $parameters[0];
        $parameters = array_slice($parameters, 1);
        if (($parameters[count($parameters) - 1]->kind ?? null) !== 'array') {
            $flags &= ~self::VARARGS;
        }
        if ($name === '<init>') {
            $type = JavaType::ofClass($this->name);
            $flags |= self::STATIC;
            $this->constructors[] = new Member(Member::CONSTRUCTOR, $flags, $deprecated, $type, $parameters, $names);
        } elseif (PhpNames::isMemberName($name) && $name !== Member::CONSTRUCTOR) {
            $this->methods[$name][] = new Member($name, $flags, $deprecated, $result, $parameters, $names);
        }
    }

    /** @return non-empty-list<JavaType> the member's own type, then its parameters' */
    private function typesOf(?string $genericSignature, string $descriptor): array
    {
        $erased = Signature::ofDescriptor($descriptor);
        $generic = Signature::generic($genericSignature);

        // A constructor's generic signature leaves out the parameters that the compiler added.
        $isWhole = $generic !== null && count($generic->parameters ?? []) === count($erased->parameters ?? []);
        $chosen = $isWhole ? $generic : $erased;
        $erasure = static fn (array $bounds): JavaType
            => JavaType::ofClass($bounds[0]->classNames()[0] ?? JavaType::OBJECT);
        $values = array_map($erasure, $chosen->variables) + $this->variables;

        return array_map(
            static fn (JavaType $type): JavaType => $type->substitute($values),
            [$chosen->types[0], ...$chosen->parameters ?? []],
        );
    }
}
