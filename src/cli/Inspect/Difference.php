<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

/**
 * What the optimizer did to a list of instructions: all but their longest common subsequence.
 *
 * @phpstan-import-type Opcode from Instruction
 * @phpstan-type Change array{change: 'kept'|'removed'|'added', index: int, opcode: Opcode}
 */
final class Difference
{
    /** Of a line's identical instructions, only so many near one are tried as its partner. This bounds the time. */
    private const CANDIDATES = 32;

    /**
     * The index of a removed instruction is its old one; any other's is its new one.
     *
     * @param list<Opcode> $before
     * @param list<Opcode> $after
     * @return list<Change>
     */
    public static function between(array $before, array $after): array
    {
        $essence = Instruction::essence(...);
        $pairs = self::pairs(array_map($essence, $before), array_map($essence, $after));
        $changes = [];
        $old = 0;
        $new = 0;
        foreach ($pairs + [count($before) => count($after)] as $keptOld => $keptNew) {
            while ($old < $keptOld || $new < $keptNew) {
                if ($new === $keptNew || ($old < $keptOld && $before[$old]['line'] <= $after[$new]['line'])) {
                    $changes[] = ['change' => 'removed', 'index' => $old, 'opcode' => $before[$old]];
                    $old++;
                } else {
                    $changes[] = ['change' => 'added', 'index' => $new, 'opcode' => $after[$new]];
                    $new++;
                }
            }
            if ($new < count($after)) {
                $changes[] = ['change' => 'kept', 'index' => $new, 'opcode' => $after[$new]];
            }
            $old++;
            $new++;
        }

        return $changes;
    }

    /**
     * Hunt and Szymanski's method: the longest rising run among the positions that match.
     *
     * @param list<string> $before
     * @param list<string> $after
     * @return array<int, int> new positions by old ones, both rising
     */
    private static function pairs(array $before, array $after): array
    {
        $positions = [];
        foreach ($before as $old => $text) {
            $positions[$text][] = $old;
        }
        $links = [];
        $lastLinks = [];
        $lastPositions = [];
        $seen = [];
        foreach ($after as $new => $text) {
            $seen[$text] = ($seen[$text] ?? 0) + 1;
            $first = max(0, $seen[$text] - intdiv(self::CANDIDATES, 2));
            foreach (array_reverse(array_slice($positions[$text] ?? [], $first, self::CANDIDATES)) as $old) {
                $length = self::countBelow($lastPositions, $old);
                if ($old < ($lastPositions[$length] ?? PHP_INT_MAX)) {
                    $links[] = [$old, $new, $lastLinks[$length - 1] ?? -1];
                    $lastLinks[$length] = count($links) - 1;
                    $lastPositions[$length] = $old;
                }
            }
        }
        $pairs = [];
        for ($link = $lastLinks[count($lastLinks) - 1] ?? -1; $link >= 0; $link = $links[$link][2]) {
            $pairs[$links[$link][0]] = $links[$link][1];
        }

        return array_reverse($pairs, true);
    }

    /** @param array<int, int> $rising */
    private static function countBelow(array $rising, int $value): int
    {
        $low = 0;
        $high = count($rising);
        while ($low < $high) {
            $middle = intdiv($low + $high, 2);
            if ($rising[$middle] < $value) {
                $low = $middle + 1;
            } else {
                $high = $middle;
            }
        }

        return $low;
    }
}
