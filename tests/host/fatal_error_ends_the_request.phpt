--TEST--
FatalError ends the request, from any depth, and its library is refused afterwards
--FILE--
<?php
require __DIR__ . '/host.inc';

$start = 'require ' . var_export(__DIR__ . '/host.inc', true) . ';' . <<<'PHP'
    $misuse = scenarios('Misuse');
    register_shutdown_function(function () use ($misuse) {
        show_thrown(fn () => $misuse->run('call_back', 1));
        show_thrown(fn () => scenarios('Misuse'));
        echo scenarios('Memory')->name('another library works'), "\n";
    });
    $die = fn () => $misuse->run('fatal', jnibridge_cast(str_repeat('lent', 1000), 'byte[]'));
    PHP;
$nested = 'jnibridge_register_natives($misuse, ["callback" => $die]); $misuse->run("call_back", 1);';
foreach (['$die();', $nested] as $code) {
    $run = run_php("$start $code echo 'not reached';");
    echo $run['status'], preg_replace('~ in /\S+ on line \d+~', '', $run['output']);
}
?>
--EXPECT--
255
Fatal error: JNI FatalError: the state is corrupt, in host.Misuse.run(Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
JniBridge\LinkError: The library host_misuse called FatalError, and may be in any state; restart the process to use it again
JniBridge\LinkError: The library host_misuse called FatalError, and may be in any state; restart the process to use it again
another library works
255
Fatal error: JNI FatalError: the state is corrupt, in host.Misuse.run(Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
JniBridge\LinkError: The library host_misuse called FatalError, and may be in any state; restart the process to use it again
JniBridge\LinkError: The library host_misuse called FatalError, and may be in any state; restart the process to use it again
another library works
