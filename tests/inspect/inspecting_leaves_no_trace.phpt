--TEST--
Nothing runs, nothing stays declared, and no handler or autoloader fires
--INI--
auto_globals_jit=1
register_argc_argv=0
--FILE--
<?php
function state(): array
{
    return [
        get_defined_functions()['user'], get_declared_classes(), get_declared_interfaces(),
        array_keys(get_defined_constants()), get_included_files(), array_keys($GLOBALS),
        error_get_last(), error_reporting(), gc_enabled(),
    ];
}

function analyse(string $code): array
{
    return jnibridge_opcodes($code, true, true);
}

function inspect(): void
{
    $code = '<?php
        use Unused;
        function foo($a = 1, $b) { return strpos("a", "b", 9) . str_repeat("a", -1); }
        class Foo extends Missing implements Absent {}
        class Runs { function __construct() { echo "ran"; } }
        #[Attribute(new Runs())] class Marker extends ArrayObject { function count() {} }
        interface Bar {}
        const BAZ = 1;
        echo "ran \400", $_ENV["a"], $_REQUEST["a"], __COMPILER_HALT_OFFSET__;
        __halt_compiler();';
    foreach ([$code, $code, '<?php function foo() {} break;', '<?php foo('] as $each) {
        jnibridge_lint($each, __FILE__);
        foreach (['jnibridge_ast', 'jnibridge_ast_table', 'analyse'] as $inspect) {
            try {
                $inspect($each);
            } catch (CompileError) {
            }
        }
    }
}

set_error_handler(fn ($type, $message) => print "handler: $message\n");
set_exception_handler(fn () => print "exception handler\n");
spl_autoload_register(fn ($name) => print "autoloading $name\n");
$before = null;
$before = state();
inspect();
var_dump(state() === $before);

echo $undefined;
eval('function foo() {} class Foo {} echo "declared\n";');
$cycle = new stdClass();
$cycle->self = $cycle;
unset($cycle);
var_dump(gc_collect_cycles());
?>
--EXPECT--
bool(true)
handler: Undefined variable $undefined
declared
int(1)
