<?php

/** Makes and reads zip archives without libzip, so that tests can lay them out byte by byte. Needs ext/zlib. */

declare(strict_types=1);

/** 14 March 2021, 02:30, which New York's clocks skipped. */
const ZIP_TIME = (41 << 25) | (3 << 21) | (14 << 16) | (2 << 11) | (30 << 5);

/**
 * $entries maps each name to its content, or to an array of `content` and any header fields to override: `method`,
 * `flags`, `crc`, `size`, `packed`, `name`. $origin is added to every offset, as if that many bytes stood in front.
 */
function zip_bytes(array $entries, bool $stored = false, bool $zip64 = false, int $origin = 0): string
{
    $body = $directory = '';
    foreach ($entries as $name => $entry) {
        $entry = is_array($entry) ? $entry : ['content' => $entry];
        $entry += ['name' => (string) $name, 'method' => $stored ? 0 : 8, 'flags' => 0x800];
        $entry += ['crc' => crc32($entry['content']), 'size' => strlen($entry['content'])];
        $packed = $entry['packed'] ?? ($entry['method'] === 8 ? gzdeflate($entry['content']) : $entry['content']);
        $sizes = $zip64 ? pack('VV', -1, -1) : pack('VV', strlen($packed), $entry['size']);
        $extra = $zip64 ? pack('vvPP', 1, 16, $entry['size'], strlen($packed)) : '';
        $header = pack('vvvVV', $zip64 ? 45 : 20, $entry['flags'], $entry['method'], ZIP_TIME, $entry['crc'])
            . $sizes . pack('vv', strlen($entry['name']), strlen($extra));
        $directory .= "PK\1\2" . pack('v', 0x314) . $header
            . pack('vvvVV', 0, 0, 0, 0100640 << 16, $origin + strlen($body)) . $entry['name'] . $extra;
        $body .= "PK\3\4$header{$entry['name']}$extra$packed";
    }
    [$count, $size, $offset] = [count($entries), strlen($directory), $origin + strlen($body)];
    if ($zip64) {
        $directory .= "PK\6\6" . pack('PvvVVPPPP', 44, 45, 45, 0, 0, $count, $count, $size, $offset)
            . "PK\6\7" . pack('VPV', 0, $offset + $size, 1);
        [$count, $size, $offset] = [-1, -1, -1];
    }
    return "$body{$directory}PK\5\6" . pack('vvvvVVv', 0, 0, $count, $count, $size, $offset, 0);
}

/** Each entry's `content`, `packed` bytes, `method`, `time` and `attributes`, by name and in order. No Zip64. */
function zip_entries(string $bytes): array
{
    $endsAt = strrpos($bytes, "PK\5\6");
    $end = unpack('vcount/Vsize/Voffset', $bytes, $endsAt + 10);
    $at = $endsAt - $end['size'];
    $origin = $at - $end['offset'];
    $entries = [];
    for ($i = 0; $i < $end['count']; $i++) {
        $entry = unpack('vmethod/Vtime/Vcrc/Vlength/x4/vname/vextra/vcomment/x4/Vattributes/Voffset', $bytes, $at + 10);
        $data = $origin + $entry['offset'] + 30 + array_sum(unpack('v2', $bytes, $origin + $entry['offset'] + 26));
        $packed = substr($bytes, $data, $entry['length']);
        $content = $entry['method'] === 8 ? gzinflate($packed) : $packed;
        if (crc32($content) !== $entry['crc']) {
            throw new UnexpectedValueException("Entry $i has the wrong checksum");
        }
        $entries[substr($bytes, $at + 46, $entry['name'])] = compact('content', 'packed')
            + array_intersect_key($entry, array_flip(['method', 'time', 'attributes']));
        $at += 46 + $entry['name'] + $entry['extra'] + $entry['comment'];
    }
    return $entries;
}

/** Each entry's content, by name. */
function zip_contents(string $bytes): array
{
    return array_map(static fn (array $entry): string => $entry['content'], zip_entries($bytes));
}
