--TEST--
The runner of the docs' examples catches errors, warnings and wrong output, and passes over fragments
--FILE--
<?php
require __DIR__ . '/examples.inc';

$page = <<<'MARKDOWN'
    ```php
    echo 1;
    ```

    ```text
    2
    ```
    ```php fragment
    broken(
    ```
    ```php
    echo $missing;
    ```
    - In a list:
      ```php
      missing();
      ```
    ```php
    echo 3;
    ```
    Not its output:
    ```text
    4
    ```
    MARKDOWN;
foreach (examples_in($page) as $example) {
    echo $example['line'], ': ', strtok(example_fault($example) ?? 'sound', "\n"), "\n";
}
?>
--EXPECT--
1: it printed
11: exit status 0
15: exit status 255
18: sound
