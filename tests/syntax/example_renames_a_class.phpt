--TEST--
The example renames a class through imports, aliases and groups, and keeps every other byte
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

function rename_in(array $files): void
{
    $folder = temporary_folder();
    foreach ($files as $name => $code) {
        write_file("$folder/$name", $code);
    }
    $example = PROJECT_ROOT . '/examples/inspect/rename_class.php';
    $result = run_program([...php_command(), $example, '.', 'App\Mail\Message', 'Letter'], '', $folder);
    echo $result['output'], $result['errors'], "exit {$result['status']}\n";
    foreach ($files as $name => $code) {
        $now = file_get_contents("$folder/$name");
        echo $now === $code ? '' : "$now\n";
    }
}

$class = '<?php namespace App\Mail; final class  Message /* Message */ { function f(?message $m): self {} }';
rename_in([
    'Mail/Message.php' => $class,
    'alias.php' => '<?php use App\Mail\Message as M, Other\Message; new M(new Message, \App\Mail\Message::class);',
    'group.php' => '<?php use App\{Mail\Message, Mail as Post}; #[Message] function f(Post\Message|int $m) {}',
    'kinds.php' => '<?php namespace App\Mail; use function App\Mail\Message; use App\Mail\{const Message};'
        . ' Message(Message, "Message", $a->Message, namespace\Message::Message);',
    'other.php' => '<?php namespace Other; class Message {} class Letter extends Message {}',
    'same_alias.php' => '<?php use \App\Mail\Message as Message; try {} catch (Message) {}',
    'notes.txt' => '<?php new App\Mail\Message;',
]);
rename_in(['a.php' => $class, 'b.php' => "<?php use App\\Mail\\Message;\nuse Other\\Letter;"]);
rename_in(['a.php' => $class, 'b.php' => '<?php namespace App\Mail; class Letter {}']);
rename_in(['a.php' => $class, 'b.php' => '<?php use App\Mail\Message; new Message\Part;']);
rename_in(['a.php' => $class, 'b.php' => '<?php new;']);
rename_in(['a.php' => '<?php new Other;']);
?>
--EXPECT--
changed ./Mail/Message.php
changed ./alias.php
changed ./group.php
changed ./kinds.php
changed ./same_alias.php
exit 0
<?php namespace App\Mail; final class  Letter /* Message */ { function f(?Letter $m): self {} }
<?php use App\Mail\Letter as M, Other\Message; new M(new Message, \App\Mail\Letter::class);
<?php use App\{Mail\Letter, Mail as Post}; #[Letter] function f(Post\Letter|int $m) {}
<?php namespace App\Mail; use function App\Mail\Message; use App\Mail\{const Message}; Message(Message, "Message", $a->Message, namespace\Letter::Message);
<?php use \App\Mail\Letter as Letter; try {} catch (Letter) {}
./b.php:2: Other\Letter is in the way; nothing was changed
exit 1
./b.php:1: Letter is in the way; nothing was changed
exit 1
./b.php:1: Message\Part is in the way; nothing was changed
exit 1
./b.php:1: Unexpected ";"; expected a name, a variable, "class" or "("; nothing was changed
exit 1
No file names App\Mail\Message
exit 1
