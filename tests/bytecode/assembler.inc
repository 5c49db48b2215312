<?php

/**
 * Assembles class files from mnemonics, and checks nothing. Instructions are parted by ", " or a new line:
 *
 *     top:                                  a label
 *     iinc 1 -1, wide iload 300, goto top
 *     ldc 5, ldc2_w 5L, ldc 'text', ldc java/lang/String, ldc (I)V, ldc 6@Owner.name:()V
 *     getstatic Owner.name:I, multianewarray [[I 2
 *     invokedynamic name:()V Owner.bootstrap ARGUMENT...    each argument as for ldc
 *     tableswitch otherwise 0 zero 1 one    lookupswitch likewise
 *     catch start end handler [Class]       a row of the exception table
 *     bytes cafe                            those very bytes
 *
 * `#5` stands for that constant, whatever it is, and a number may stand for a label.
 */

declare(strict_types=1);

const ACC_PUBLIC = 0x1;
const ACC_PUBLIC_STATIC = 0x9;

final class Assembly
{
    /** @var array<string, int> each constant's index, by its bytes */
    private array $pool = [];
    private int $nextConstant = 1;
    private array $fields = [];
    private array $methods = [];
    private array $bootstraps = [];

    /** Version 49 is the last in which `java` asks for no stack maps. */
    public function __construct(
        public readonly string $name,
        private readonly string $superclass = 'java/lang/Object',
        private readonly array $interfaces = [],
        private readonly int $version = 49,
    ) {
    }

    public function field(string $name, string $type, int $flags = ACC_PUBLIC_STATIC): self
    {
        $this->fields[] = pack('n*', $flags, $this->text($name), $this->text($type), 0);
        return $this;
    }

    /** `$header` is the name and the descriptor. */
    public function method(
        string $header,
        ?string $code,
        int $flags = ACC_PUBLIC_STATIC,
        int $stack = 12,
        int $locals = 12,
    ): self {
        $name = strstr($header, '(', true);
        $limits = pack('nn', $stack, $locals);
        $attributes = $code === null ? [] : [$this->attribute('Code', $limits . $this->code($code))];
        $this->methods[] = pack('n*', $flags, $this->text($name), $this->text(strstr($header, '(')))
            . self::table($attributes);
        return $this;
    }

    public function bytes(): string
    {
        $attributes = $this->bootstraps ? [$this->attribute('BootstrapMethods', self::table($this->bootstraps))] : [];
        $body = pack('n*', 0x21, $this->type($this->name), $this->type($this->superclass))
            . self::table(array_map(fn (string $name): string => pack('n', $this->type($name)), $this->interfaces))
            . self::table($this->fields) . self::table($this->methods) . self::table($attributes);
        $pool = implode(array_keys($this->pool));
        return pack('Nnnn', 0xCAFEBABE, 0, $this->version, $this->nextConstant) . $pool . $body;
    }

    public function save(string $folder): void
    {
        file_put_contents("$folder/$this->name.class", $this->bytes());
    }

    /** @return array<string, array{int, string}> the opcode and the form of the operands, by mnemonic */
    public static function instructions(): array
    {
        static $known = [];
        if (!$known) {
            $header = file_get_contents(__DIR__ . '/../../src/java/classfile/opcodes.h');
            preg_match_all('/^\tX\(\w+, "(\w+)", (\w+)/m', $header, $rows, PREG_SET_ORDER);
            foreach ($rows as $opcode => [, $mnemonic, $form]) {
                $known[$mnemonic] = [$opcode, $form];
            }
        }
        return $known;
    }

    private static function table(array $rows): string
    {
        return pack('n', count($rows)) . implode($rows);
    }

    private function attribute(string $name, string $body): string
    {
        return pack('nN', $this->text($name), strlen($body)) . $body;
    }

    private function intern(string $constant, int $width = 1): int
    {
        if (!isset($this->pool[$constant])) {
            $this->pool[$constant] = $this->nextConstant;
            $this->nextConstant += $width;
        }
        return $this->pool[$constant];
    }

    private function text(string $text): int
    {
        return $this->intern(pack('Cn', 1, strlen($text)) . $text);
    }

    private function type(string $name): int
    {
        return $this->intern(pack('Cn', 7, $this->text($name)));
    }

    private function nameAndType(string $word): int
    {
        return $this->intern(pack('Cnn', 12, ...array_map($this->text(...), explode(':', $word, 2))));
    }

    private function constant(string $word, bool $ofInterface = false): int
    {
        if (preg_match('/^(\d)@(.*)/', $word, $handle)) {
            return $this->intern(pack('CCn', 15, $handle[1], $this->constant($handle[2], $handle[1] === '9')));
        }
        if (preg_match('/^([^\'.]+)\.(.*:.*)/', $word, $member)) {
            $tag = str_contains($word, ':(') ? ($ofInterface ? 11 : 10) : 9;
            return $this->intern(pack('Cnn', $tag, $this->type($member[1]), $this->nameAndType($member[2])));
        }
        return match (true) {
            $word[0] === '#' => (int) substr($word, 1),
            $word[0] === "'" => $this->intern(pack('Cn', 8, $this->text(substr($word, 1, -1)))),
            $word[0] === '(' => $this->intern(pack('Cn', 16, $this->text($word))),
            is_numeric($word) => $this->intern(pack('CN', 3, $word)),
            is_numeric(rtrim($word, 'L')) => $this->intern(pack('CJ', 5, (int) $word), 2),
            default => $this->type($word),
        };
    }

    /** With no bootstrap method, the site names a row that the table lacks. */
    private function callSite(string $site, ?string $bootstrap = null, string ...$arguments): int
    {
        $row = 999;
        if ($bootstrap !== null) {
            $row = count($this->bootstraps);
            $this->bootstraps[] = pack('n', $this->constant("6@$bootstrap:()V"))
                . self::table(array_map(fn (string $word): string => pack('n', $this->constant($word)), $arguments));
        }
        return $this->intern(pack('Cnn', 18, $row, $this->nameAndType($site)));
    }

    /** The first pass finds the labels. */
    private function code(string $source): string
    {
        $labels = [];
        $place = static function (string $label) use (&$labels): int {
            return is_numeric($label) ? (int) $label : $labels[$label] ?? 0;
        };
        foreach ([1, 2] as $pass) {
            [$code, $handlers] = ['', []];
            foreach (preg_split('/,\s+|\s*\n\s*/', trim($source), flags: PREG_SPLIT_NO_EMPTY) as $line) {
                $words = explode(' ', $line);
                if (str_ends_with($words[0], ':')) {
                    $labels[rtrim(array_shift($words), ':')] = strlen($code);
                }
                if ($words && $words[0] === 'catch') {
                    $handlers[] = pack('n*', ...array_map($place, array_slice($words, 1, 3)))
                        . pack('n', isset($words[4]) ? $this->constant($words[4]) : 0);
                } elseif ($words) {
                    $code .= $this->instruction(array_shift($words), $words, strlen($code), $place);
                }
            }
        }
        return pack('N', strlen($code)) . $code . self::table($handlers) . self::table([]);
    }

    private function instruction(string $mnemonic, array $words, int $offset, Closure $place): string
    {
        if ($mnemonic === 'bytes') {
            return hex2bin($words[0]);
        }
        [$opcode, $form] = self::instructions()[$mnemonic];
        $distance = static fn (string $label): int => $place($label) - $offset;
        return chr($opcode) . match ($form) {
            'NONE' => '',
            'BYTE', 'LOCAL', 'INCREMENT', 'ARRAY_TYPE' => pack('c*', ...$words),
            'SHORT' => pack('n', $words[0]),
            'WIDE' => chr(self::instructions()[array_shift($words)][0]) . pack('n*', ...$words),
            'BRANCH' => pack('n', $distance($words[0])),
            'FAR_BRANCH' => pack('N', $distance($words[0])),
            'NARROW_CONSTANT' => chr($this->constant($words[0])),
            'CONSTANT' => pack('n', $this->constant($words[0])),
            'DIMENSIONS' => pack('nC', $this->constant($words[0]), $words[1]),
            'INTERFACE_CALL' => pack('nCC', $this->constant($words[0], true), $words[1], 0),
            'CALL_SITE' => pack('nn', $this->callSite(...$words), 0),
            'SWITCH' => str_repeat("\0", 3 - $offset % 4) . pack('N', $distance(array_shift($words)))
                . self::cases($mnemonic === 'tableswitch', array_chunk($words, 2), $distance),
        };
    }

    private static function cases(bool $isDense, array $cases, Closure $distance): string
    {
        $bytes = $isDense ? pack('NN', $cases[0][0], end($cases)[0]) : pack('N', count($cases));
        foreach ($cases as [$key, $label]) {
            $bytes .= ($isDense ? '' : pack('N', $key)) . pack('N', $distance($label));
        }
        return $bytes;
    }
}
