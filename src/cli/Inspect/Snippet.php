<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Text;

/** A piece of a line as a terminal shows it: safe to print, and with the columns that it takes. */
final class Snippet
{
    private const TAB = '    ';
    private const ELLIPSIS = '...';

    /** A UTF-8 sequence, or any other byte. */
    private const CHARACTER = '/[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|./s';

    /** Bounds the work on a long line. Only a pile of combining marks has more. */
    private const BYTES_PER_COLUMN = 16;

    /** Combining marks, and the vowels and final consonants of Hangul. */
    private const ZERO_WIDTH = '/^[\p{Mn}\p{Me}\x{1160}-\x{11FF}\x{D7B0}-\x{D7FF}]/u';

    /** Unicode 15's Wide and Fullwidth characters. */
    private const DOUBLE_WIDTH = '/^['
        . '\x{1100}-\x{115F}\x{231A}-\x{231B}\x{2329}-\x{232A}\x{23E9}-\x{23EC}\x{23F0}\x{23F3}\x{25FD}-\x{25FE}'
        . '\x{2614}-\x{2615}\x{2648}-\x{2653}\x{267F}\x{2693}\x{26A1}\x{26AA}-\x{26AB}\x{26BD}-\x{26BE}'
        . '\x{26C4}-\x{26C5}\x{26CE}\x{26D4}\x{26EA}\x{26F2}-\x{26F3}\x{26F5}\x{26FA}\x{26FD}\x{2705}'
        . '\x{270A}-\x{270B}\x{2728}\x{274C}\x{274E}\x{2753}-\x{2755}\x{2757}\x{2795}-\x{2797}\x{27B0}\x{27BF}'
        . '\x{2B1B}-\x{2B1C}\x{2B50}\x{2B55}\x{2E80}-\x{303E}\x{3041}-\x{3247}\x{3250}-\x{4DBF}\x{4E00}-\x{A4C6}'
        . '\x{A960}-\x{A97C}\x{AC00}-\x{D7A3}\x{F900}-\x{FAFF}\x{FE10}-\x{FE19}\x{FE30}-\x{FE6B}\x{FF01}-\x{FF60}'
        . '\x{FFE0}-\x{FFE6}\x{16FE0}-\x{1B2FB}\x{1F004}\x{1F0CF}\x{1F18E}\x{1F191}-\x{1F19A}\x{1F200}-\x{1F320}'
        . '\x{1F32D}-\x{1F335}\x{1F337}-\x{1F37C}\x{1F37E}-\x{1F393}\x{1F3A0}-\x{1F3CA}\x{1F3CF}-\x{1F3D3}'
        . '\x{1F3E0}-\x{1F3F0}\x{1F3F4}\x{1F3F8}-\x{1F43E}\x{1F440}\x{1F442}-\x{1F4FC}\x{1F4FF}-\x{1F53D}'
        . '\x{1F54B}-\x{1F54E}\x{1F550}-\x{1F567}\x{1F57A}\x{1F595}-\x{1F596}\x{1F5A4}\x{1F5FB}-\x{1F64F}'
        . '\x{1F680}-\x{1F6C5}\x{1F6CC}\x{1F6D0}-\x{1F6D2}\x{1F6D5}-\x{1F6DF}\x{1F6EB}-\x{1F6EC}\x{1F6F4}-\x{1F6FC}'
        . '\x{1F7E0}-\x{1F7F0}\x{1F90C}-\x{1F93A}\x{1F93C}-\x{1F945}\x{1F947}-\x{1F9FF}\x{1FA70}-\x{1FAF8}'
        . '\x{20000}-\x{3FFFD}'
        . ']/u';

    private function __construct(public readonly string $text, public readonly int $width)
    {
    }

    /** As much of the start of a range as fits in so many columns, with an ellipsis for the rest. */
    public static function head(string $code, int $start, int $end, int $columns): self
    {
        $length = min($end - $start, $columns * self::BYTES_PER_COLUMN);
        $characters = self::characters(substr($code, $start, $length));

        return self::joined(self::fitting($characters, $columns, $length < $end - $start));
    }

    /** The same for the end of a range. */
    public static function tail(string $code, int $start, int $end, int $columns): self
    {
        $length = min($end - $start, $columns * self::BYTES_PER_COLUMN);
        $characters = array_reverse(self::characters(substr($code, $end - $length, $length)));

        return self::joined(array_reverse(self::fitting($characters, $columns, $length < $end - $start)));
    }

    /** @return list<string> */
    private static function characters(string $bytes): array
    {
        preg_match_all(self::CHARACTER, $bytes, $matches);

        return $matches[0];
    }

    /**
     * @param list<string> $characters
     * @return list<self>
     */
    private static function fitting(array $characters, int $columns, bool $hasMore): array
    {
        $pieces = [];
        foreach ($characters as $character) {
            $piece = self::ofCharacter($character);
            $columns -= $piece->width;
            if ($columns < 0) {
                break;
            }
            $pieces[] = $piece;
        }

        return $hasMore || $columns < 0 ? [...$pieces, new self(self::ELLIPSIS, strlen(self::ELLIPSIS))] : $pieces;
    }

    private static function ofCharacter(string $character): self
    {
        $text = $character === "\t" ? self::TAB : Text::printable($character);

        return new self($text, match (true) {
            ord($text[0]) < 0x80 => strlen($text),
            preg_match(self::ZERO_WIDTH, $text) === 1 => 0,
            preg_match(self::DOUBLE_WIDTH, $text) === 1 => 2,
            default => 1,
        });
    }

    /** @param list<self> $pieces */
    private static function joined(array $pieces): self
    {
        return new self(implode(array_column($pieces, 'text')), array_sum(array_column($pieces, 'width')));
    }
}
