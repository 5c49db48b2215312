<?php

declare(strict_types=1);

require_once __DIR__ . '/../support/command.inc';
require_once __DIR__ . '/repository.inc';

const DEBIAN_REPOSITORY = 'file:///usr/share/maven-repo';

/** A Composer project in a temporary folder, with a user of its own, whose Maven can reach no other machine. */
final class Project
{
    public readonly string $folder;
    public readonly string $home;
    /** Added to the environment of the command. */
    public array $environment;

    /** $repositories is the value for composer.json. A URL stands for that repository alone. */
    public function __construct(array $maven, private array|string $repositories = [], string $name = 'project')
    {
        $this->folder = temporary_folder() . "/$name";
        $this->home = temporary_folder();
        mkdir("$this->home/tmp");
        $this->environment = [
            'HOME' => $this->home,
            'TMPDIR' => "$this->home/tmp",
            // Java takes the home folder from the list of users.
            'MAVEN_OPTS' => "-Duser.home=$this->home",
            'MAVEN_SKIP_RC' => '1',
            'MAVEN_ARGS' => null,
            'COMPOSER_VENDOR_DIR' => null,
        ];
        $this->configureMaven();
        $this->ask($maven);
    }

    /** Writes composer.json, with $more beside `extra`. */
    public function ask(array $maven, array $more = []): void
    {
        $repositories = $this->repositories;
        $repositories = is_string($repositories) ? ['own' => $repositories, 'central' => false] : $repositories;
        $extra = ['jnibridge' => ['maven' => $maven, 'repositories' => $repositories]];
        $this->write('composer.json', ['extra' => $extra] + $more);
    }

    /** Writes Composer's list of packages. $packages has each one's `extra.jnibridge` by its name. */
    public function havePackages(array $packages, array $devNames = [], bool $dev = true): void
    {
        $list = [];
        foreach ($packages as $name => $settings) {
            $list[] = ['name' => $name, 'extra' => ['jnibridge' => $settings]];
        }
        $installed = ['packages' => $list, 'dev' => $dev, 'dev-package-names' => $devNames];
        $this->write('vendor/composer/installed.json', $installed);
    }

    /** Writes the user's settings.xml, in which $mirror stands for every repository on another machine. */
    public function configureMaven(string $xml = '', ?string $mirror = null): void
    {
        $mirror ??= "file://$this->home/tmp";
        $mirrors = "<mirror><id>mirror</id><mirrorOf>external:*</mirrorOf><url>$mirror</url></mirror>";
        write_file("$this->home/.m2/settings.xml", "<settings><mirrors>$mirrors</mirrors>\n$xml</settings>");
    }

    /** From now on, an install that needs Maven fails. */
    public function removeMaven(): void
    {
        $this->environment['PATH'] = "$this->home/tmp";
    }

    public function emptyCache(): void
    {
        remove_tree("$this->home/.m2/repository");
    }

    /** Writes text as it is, and an array as JSON. */
    public function write(string $name, array|string $content): void
    {
        write_file("$this->folder/$name", is_array($content) ? json_encode($content) : $content);
    }

    public function read(string $name): string
    {
        return file_get_contents("$this->folder/$name");
    }

    public function command(string ...$arguments): array
    {
        $settings = ['auto_prepend_file' => __DIR__ . '/without_preload.inc', 'sys_temp_dir' => "$this->home/tmp"];

        return [...php_command($settings, ['pcntl']), JNIBRIDGE_COMMAND, 'install', ...$arguments];
    }

    /** @return array{status: int, output: string, errors: string} */
    public function run(string ...$arguments): array
    {
        return run_program($this->command(...$arguments), '', $this->folder, $this->environment);
    }

    /** Starts an install, whose standard error is $pipes[2]. */
    public function start(?array &$pipes, array $arguments = [], array $errors = ['pipe', 'w'])
    {
        $environment = array_filter($this->environment + getenv(), is_string(...));
        $streams = [['null'], ['pipe', 'w'], $errors];

        return proc_open($this->command(...$arguments), $streams, $pipes, $this->folder, $environment);
    }

    /** Prints what an install says, as show_command() does. */
    public function show(string ...$arguments): void
    {
        ['status' => $status, 'output' => $output, 'errors' => $errors] = $this->run(...$arguments);
        echo preg_replace('/^(?=.)/m', '! ', $errors), $output, "exit $status\n";
    }

    /** An install that must succeed. */
    public function install(string ...$arguments): void
    {
        $result = $this->run(...$arguments);
        if ($result['status'] !== 0) {
            throw new RuntimeException($result['errors']);
        }
    }

    /** Shows an install, which must leave the project's files as they are. */
    public function showHarmless(string ...$arguments): void
    {
        $before = $this->state();
        $this->show(...$arguments);
        echo $this->state() === $before ? '' : "The project has changed\n";
    }

    /** @return list<string> */
    public function classPath(): array
    {
        return require "$this->folder/vendor/jnibridge/classpath.php";
    }

    /** Each file's sum, time and inode. */
    public function state(): array
    {
        clearstatcache();
        $state = [];
        $files = new RecursiveDirectoryIterator($this->folder, FilesystemIterator::SKIP_DOTS);
        foreach (new RecursiveIteratorIterator($files) as $path => $file) {
            $state[$path] = [sha1_file($path), $file->getMTime(), $file->getInode()];
        }
        // The empty file by which installs take turns.
        unset($state["$this->folder/vendor/jnibridge/.installing"]);
        ksort($state);

        return $state;
    }
}

/** Prints the names of jars, without their sums. */
function show_jars(array $paths): void
{
    echo implode(' ', preg_replace('~^.*/|-[0-9a-f]{12}\.jar$~', '', $paths)), "\n";
}
