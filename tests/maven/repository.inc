<?php

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';
require_once __DIR__ . '/../support/zip.inc';

/** A Maven repository in a temporary folder. All its artifacts are of the group `test`. */
final class Repository
{
    public readonly string $folder;
    private $server = null;

    public function __construct(string $name = 'repository')
    {
        // Registered ahead of the folder's removal.
        register_shutdown_function($this->stop(...));
        $this->folder = temporary_folder() . "/$name";
        mkdir($this->folder);
    }

    /** A dependency for publish(). $xml is more of its elements. */
    public static function needs(string $artifact, string $version, string $xml = ''): string
    {
        return '<dependency>' . self::coordinates($artifact, $version) . "$xml</dependency>";
    }

    /** Adds a jar and its POM, and lists the version. $xml is more of the POM's elements. */
    public function publish(string $artifact, string $version, array $dependencies = [], string $xml = ''): void
    {
        $project = self::coordinates($artifact, $version) . $xml
            . '<dependencies>' . implode($dependencies) . '</dependencies>';
        $base = "$artifact/$version/$artifact-$version";
        $this->put("$base.pom", "<project><modelVersion>4.0.0</modelVersion>$project</project>");
        $this->put("$base.jar", zip_bytes(['name.txt' => "$artifact $version"]));

        $versions = array_map(basename(...), glob($this->path("$artifact/*"), GLOB_ONLYDIR));
        $list = '<versions><version>' . implode('</version><version>', $versions) . '</version></versions>';
        $this->put("$artifact/maven-metadata.xml", "<metadata><versioning>$list</versioning></metadata>");
    }

    /** Writes a file of the group, with its checksum. */
    public function put(string $name, string $bytes): void
    {
        write_file($this->path($name), $bytes);
        write_file($this->path("$name.sha1"), sha1($bytes));
    }

    public function path(string $name): string
    {
        return "$this->folder/test/$name";
    }

    public function url(): string
    {
        return "file://$this->folder";
    }

    /** Serves it on a loopback port, and returns the URL. server.inc says how to make the server misbehave. */
    public function serve(): string
    {
        $log = "$this->folder/server.log";
        $command = [PHP_BINARY, '-n', '-S', '127.0.0.1:0', '-t', $this->folder, __DIR__ . '/server.inc'];
        $this->server = proc_open($command, [['null'], ['file', $log, 'w'], ['redirect', 1]], $pipes);
        eventually(fn () => str_contains(file_get_contents($log), 'started'));
        preg_match('~http://[\d.:]+~', file_get_contents($log), $url);

        return $url[0];
    }

    public function stop(): void
    {
        if ($this->server !== null) {
            proc_terminate($this->server);
            proc_close($this->server);
            $this->server = null;
        }
    }

    private static function coordinates(string $artifact, string $version): string
    {
        return "<groupId>test</groupId><artifactId>$artifact</artifactId><version>$version</version>";
    }
}
