<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** The POM that puts a project's requests to Maven. It builds nothing, so Maven needs no plugin for it. */
final class Pom
{
    /** @param list<Request> $requests */
    public static function text(array $requests, Repositories $repositories): string
    {
        $project = self::values([
            'modelVersion' => '4.0.0',
            'groupId' => 'jnibridge',
            'artifactId' => 'project',
            'version' => '0',
            'packaging' => 'pom',
        ]);
        // A POM cannot take Maven Central away, once a mirror stands for it. The extension can.
        $central = $repositories->withCentral ? 'true' : 'false';
        $project .= self::element('properties', self::values(['jnibridge.central' => $central]));
        $project .= self::element('repositories', self::repositories($repositories));
        $project .= self::element('dependencies', implode(array_map(self::dependency(...), $requests)));

        return "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">\n$project</project>\n";
    }

    private static function repositories(Repositories $repositories): string
    {
        $xml = '';
        foreach ($repositories->urls as $id => $url) {
            $xml .= self::element('repository', self::values(['id' => $id, 'url' => $url]));
        }

        return $xml;
    }

    private static function dependency(Request $request): string
    {
        $exclusions = '';
        foreach ($request->exclusions as $exclusion) {
            [$group, $artifact] = explode(':', $exclusion);
            $exclusions .= self::element('exclusion', self::values(['groupId' => $group, 'artifactId' => $artifact]));
        }
        $coordinates = self::values([
            'groupId' => $request->coordinates->group,
            'artifactId' => $request->coordinates->artifact,
            'version' => $request->coordinates->version,
            'classifier' => $request->coordinates->classifier,
            'type' => $request->coordinates->type,
        ]);

        return self::element('dependency', $coordinates . self::element('exclusions', $exclusions));
    }

    /** @param array<string, string> $texts by the name of their element */
    private static function values(array $texts): string
    {
        $xml = '';
        foreach ($texts as $name => $text) {
            $xml .= self::element($name, htmlspecialchars($text, ENT_XML1));
        }

        return $xml;
    }

    private static function element(string $name, string $xml): string
    {
        return $xml === '' ? '' : "<$name>$xml</$name>\n";
    }
}
