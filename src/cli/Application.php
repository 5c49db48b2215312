<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** Finds the command, runs it, and turns what it throws into a message and an exit status. */
final class Application
{
    public function __construct(private readonly Console $console)
    {
    }

    /** @param list<string> $words the command line after the program's name */
    public function run(array $words): int
    {
        $program = 'jnibridge';
        try {
            $name = array_shift($words) ?? throw new UsageError('name a command: ' . implode(', ', self::names()));
            if ($name === 'help' && $words !== []) {
                [$name, $words] = [$words[0], ['--help']];
            }
            $status = Command::SUCCESS;
            if ($name === '--version') {
                $this->console->line('jnibridge ' . phpversion('jnibridge') . ' on PHP ' . PHP_VERSION);
            } elseif (in_array($name, ['help', '--help', '-h'], true)) {
                $this->printHelp();
            } else {
                $command = self::command($name);
                $program = "jnibridge $name";
                $status = $this->runCommand($name, $command, $words);
            }
            $this->console->flush();

            return $status;
        } catch (UsageError $error) {
            $this->console->error("$program: {$error->getMessage()}\nTry '$program --help'.");

            return Command::WRONG_USAGE;
        } catch (\Throwable $error) {
            $this->console->error("$program: {$error->getMessage()}");

            return Command::FAILURE;
        }
    }

    /** @param list<string> $words */
    private function runCommand(string $name, Command $command, array $words): int
    {
        $usage = $command->usage();
        $arguments = Arguments::parse($usage, $words);
        if ($arguments->has('help')) {
            $usage->printHelp($name, $this->console);

            return Command::SUCCESS;
        }
        try {
            return $command->run($arguments, $this->console);
        } finally {
            $this->console->flush();
        }
    }

    private function printHelp(): void
    {
        $this->console->line("Usage: jnibridge COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:");
        $this->console->table([], array_map(
            static fn (string $name): array => ["  $name", self::command($name)->usage()->summary],
            self::names(),
        ));
        $this->console->line("\n'jnibridge COMMAND --help' describes a command; 'jnibridge --version' this program.");
    }

    private static function command(string $name): Command
    {
        $names = self::names();
        if (!in_array($name, $names, true)) {
            throw new UsageError("unknown command '$name'" . Text::suggestion($name, $names));
        }
        /** @var class-string<Command> $class */
        $class = Command::class . '\\' . ucfirst($name) . 'Command';

        return new $class();
    }

    /** @return list<string> */
    private static function names(): array
    {
        $names = [];
        foreach (scandir(__DIR__ . '/Command') ?: [] as $file) {
            if (str_ends_with($file, 'Command.php')) {
                $names[] = strtolower(basename($file, 'Command.php'));
            }
        }

        return $names;
    }
}
