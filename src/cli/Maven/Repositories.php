<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** The project's `extra.jnibridge.repositories`: a list of URLs, or an object that gives each an id. */
final class Repositories
{
    /** What a URL cannot hold, such as a space, and the `$` that Maven would take for a property's. */
    private const TO_ENCODE = '~[^\w.\~%:/@+,;=&?!\[\]\x80-\xFF-]|%(?![[:xdigit:]]{2})~';
    /** Maven would read an encoded accent in a folder's name as two letters of Latin-1. */
    private const TO_DECODE = '~%[89a-f][[:xdigit:]]~i';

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
        $decode = static fn (array $match): string => rawurldecode($match[0]);
        $url = (string) preg_replace_callback(self::TO_ENCODE, $encode, $entry->text());

        return str_starts_with($url, 'file:') ? (string) preg_replace_callback(self::TO_DECODE, $decode, $url) : $url;
    }
}
