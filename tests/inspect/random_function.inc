<?php

/**
 * Writes the body of a random function, one statement a line. It calls mark() with a new number each time, coin() to
 * decide, and spend() in each cycle, which ends it with an Error. Some do not compile: they jump out of a `finally`.
 */
final class RandomFunction
{
    private const CONDITIONS = [
        'coin()', 'coin()', 'coin()', 'true', 'false', '0', '"0"', '[0]', 'null', '(%s && %s)', '(%s || %s)', '!%s',
        '(%s ? %s : %s)', '(%s ?: %s)', '(%s ?? %s)', '(%s or throw new Exception())', '(%s xor %s)',
        'match (%s) { true => %s, default => %s }', 'match (2) { 1 => %s, 2 => %s }',
    ];

    private int $marks = 0;
    private array $labels = [];

    public function body(): string
    {
        return $this->statements(3, 0) . "last:\n";
    }

    private function condition(int $depth = 2): string
    {
        $form = self::CONDITIONS[mt_rand(0, $depth > 0 ? count(self::CONDITIONS) - 1 : 8)];

        return preg_replace_callback('/%s/', fn () => $this->condition($depth - 1), $form);
    }

    private function statements(int $depth, int $loops): string
    {
        $code = '';
        for ($count = mt_rand(1, 3); $count > 0; $count--) {
            $code .= $depth > 0 && mt_rand(0, 3) ? $this->compound($depth - 1, $loops) : $this->simple($loops);
        }

        return $code;
    }

    private function simple(int $loops): string
    {
        return match (mt_rand(0, 15)) {
            0 => "return;\n",
            1 => "throw new Exception();\n",
            2, 3 => $loops > 0 ? 'break ' . mt_rand(1, $loops) . ";\n" : '',
            4 => $loops > 0 ? 'continue ' . mt_rand(1, $loops) . ";\n" : '',
            5 => 'goto ' . ($this->labels && mt_rand(0, 1) ? $this->labels[array_rand($this->labels)] : 'last') . ";\n",
            6 => $loops === 0 ? ($this->labels[] = 'label' . count($this->labels)) . ":\nspend();\n" : '',
            default => 'mark(' . ++$this->marks . ");\n",
        };
    }

    private function compound(int $depth, int $loops): string
    {
        $block = fn () => "{\n" . $this->statements($depth, $loops) . "}\n";
        $inner = fn () => $this->statements($depth, $loops + 1);
        $subject = ['1', '"x"', '(int) coin()'][mt_rand(0, 2)];

        return match (mt_rand(0, 9)) {
            0 => "if ({$this->condition()}) {$block()}",
            1 => "if ({$this->condition()}) {$block()} else {$block()}",
            2 => "while ({$this->condition()}) {\nspend();\n{$inner()}}\n",
            3 => "do {\nspend();\n{$inner()}} while ({$this->condition()});\n",
            4 => "foreach ([1, 2] as \$item) {\n{$inner()}}\n",
            5 => "switch ($subject) {\ncase 0:\n{$inner()}case 1: case 2: case 3: case 4:\n{$inner()}}\n",
            6 => "try {$block()} catch (Exception) {$block()}",
            7 => "try {$block()} catch (Exception) {$block()} finally {$block()}",
            default => "try {$block()} finally {$block()}",
        };
    }
}
