--TEST--
Repeated inspection, of good and bad code, keeps memory flat
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

function analyse(string $code): array
{
    return jnibridge_opcodes($code, true, true);
}

function inspect(int $from, int $to): void
{
    for ($i = $from; $i < $to; $i++) {
        $good = "<?php class C$i { function m$i(?int \$v$i = X) { return ['s$i', \"\$v$i\", '\\f'()]; } }";
        foreach ([$good, "$good break;", "$good f("] as $code) {
            jnibridge_lint($code);
            foreach (['jnibridge_ast', 'jnibridge_ast_table', 'analyse'] as $inspect) {
                try {
                    $inspect($code);
                } catch (CompileError) {
                }
            }
        }
    }
}

inspect(0, 100);
$resident = resident_size();
$used = memory_get_usage();
inspect(100, 1500);
var_dump(memory_get_usage() - $used, resident_size() - $resident < 512 * 1024);
?>
--EXPECT--
int(0)
bool(true)
