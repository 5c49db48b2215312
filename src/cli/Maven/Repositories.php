<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** The project's `extra.jnibridge.repositories`: a list of URLs, or an object that gives each an id. */
final class Repositories
{
    /** Characters beyond these, such as spaces and accents, are percent-encoded. */
    private const TO_ENCODE = '~[^\w.\~%:/@+,;=&?!\[\]-]|%(?![[:xdigit:]]{2})~';

    /** @param array<string, string> $urls by id, in the order of the search */
    private function __construct(public readonly array $urls, public readonly bool $withCentral)
    {
    }

    public static function parse(JsonValue $repositories): self
    {
        $urls = [];
        $withCentral = true;
        foreach ($repositories->parts() as $id => $entry) {
            if ($id === 'central' && $entry->value === false) {
                $withCentral = false;
                continue;
            }
            $url = self::url($entry);
            if (is_int($id)) {
                // Maven's cache remembers where a file came from by id, so two projects' lists must not share ids.
                $id = trim((string) preg_replace('~^\w+://|[^\w.]+~', '-', $url), '-');
            } elseif (preg_match('/^\w[\w.-]*$/D', $id) !== 1) {
                throw $entry->fault('needs an id made of letters, digits, dots and dashes');
            }
            $urls[$id] = $url;
        }

        return new self($urls, $withCentral);
    }

    private static function url(JsonValue $entry): string
    {
        // Neither complaint quotes the URL, which may hold a password.
        if (preg_match('~^(?:https?://[^/]|file:///)~', $entry->text()) !== 1) {
            throw $entry->fault('must be a URL that starts with https://, http:// or file:///');
        }
        if (preg_match('~^https?://[^/]*@~', $entry->text()) === 1) {
            throw $entry->fault("must not hold credentials; put them in a <server> of Maven's settings.xml");
        }
        $encode = static fn (array $match): string => rawurlencode($match[0]);

        return (string) preg_replace_callback(self::TO_ENCODE, $encode, $entry->text());
    }
}
