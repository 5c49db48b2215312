--TEST--
Workers that extract at the same moment all load one whole file
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
write_jar("$folder/big.jar", ['libmarked.so' => marked_library('whole') . str_repeat('padding', 1 << 20)]);
$script = write_file("$folder/worker.php", '<?php require ' . var_export(__DIR__ . '/binaries.inc', true) . ';
    echo "ready\n";
    fgets(STDIN);
    jnibridge_load_library("marked", [__DIR__ . "/big.jar"]);
    echo declare_marked()->mark(), "\n";
    fgets(STDIN);
    echo json_encode(jnibridge_load_library("marked", [__DIR__ . "/big.jar"])["first"]), "\n";');

$workers = $pipes = [];
for ($i = 0; $i < 8; $i++) {
    $command = [...php_command(['sys_temp_dir' => $folder]), $script];
    $workers[] = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes[$i]);
}
foreach (['start', 'load', 'load again'] as $step) {
    foreach ($step === 'start' ? [] : $pipes as [$input]) {
        fwrite($input, "\n");
    }
    echo json_encode(array_count_values(array_map(fn ($pipe) => trim(fgets($pipe[1])), $pipes))), "\n";
}
array_map(proc_close(...), $workers);
echo implode(' ', scandir(glob("$folder/jnibridge-*/*")[0]));
?>
--EXPECT--
{"ready":8}
{"whole":8}
{"false":8}
. .. libmarked.so
