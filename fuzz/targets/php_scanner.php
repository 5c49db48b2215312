<?php

declare(strict_types=1);

use JniBridge\Fuzz\Target;

return new Target(
    fn () => [
        "<b><?php namespace A\\B; #[X] enum E: int { case A = 0x1F; } // c ?>\r\n<?= 1_0.5e3, 0o17, (int) \$a?->b;",
        '<?php echo "a $b[0] {$c->d("e")} ${f} $g->h \u{41}", `$i`, b\'j\\\'\'; /** k */ yield /**/ from $l;',
        "<?php \$a = <<<A\n  b {\$c(<<<'D'\n e\n D)} \$f[g]\n  A;\nfunction &f(A&B &...\$x) {} __halt_compiler(); z",
    ],
    function (string $code): void {
        $tokens = jnibridge_tokens($code);
        Target::ensure($tokens === @token_get_all($code), 'the tokens are those of token_get_all');
        Target::ensure(count(jnibridge_token_table($code)['id']) === count($tokens), 'the table has every token');
    },
);
