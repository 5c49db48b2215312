<?php

declare(strict_types=1);

namespace JniBridge\Fuzz;

use FFI;

/** The module's counters of edges, which libFuzzer reads. With this, one process can report another's as its own. */
final class Coverage
{
    public readonly string $module;

    /** 0 unless the module was built by scripts/fuzz. */
    public readonly int $size;

    private ?FFI\CData $counters = null;

    public function __construct()
    {
        preg_match('~^(\w+)-.* (/.*/jnibridge\.so)$~m', (string) file_get_contents('/proc/self/maps'), $mapping);
        $this->module = $mapping[2] ?? 'jnibridge';
        [$address, $size] = extension_loaded('ffi') ? $this->section('__sancov_cntrs') : [0, 0];
        $this->size = $size;
        if ($size > 0) {
            $this->counters = FFI::cdef()->cast('char *', (int) hexdec($mapping[1] ?? '') + $address);
        }
    }

    /** Gives the counters, and clears them. */
    public function take(): string
    {
        if ($this->counters === null) {
            return '';
        }
        $counts = FFI::string($this->counters, $this->size);
        FFI::memset($this->counters, 0, $this->size);
        return $counts;
    }

    public function add(string $counts): void
    {
        if ($this->counters !== null) {
            FFI::memcpy($this->counters, $counts, strlen($counts));
        }
    }

    /** @return array{int, int} the address and the size */
    private function section(string $name): array
    {
        $table = (string) shell_exec('env -u LD_PRELOAD readelf -SW ' . escapeshellarg($this->module));
        return preg_match("/ $name +\w+ +(\w+) +\w+ +(\w+)/", $table, $row)
            ? [(int) hexdec($row[1]), (int) hexdec($row[2])]
            : [0, 0];
    }
}
