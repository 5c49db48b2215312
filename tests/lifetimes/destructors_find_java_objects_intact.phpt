--TEST--
Nothing in a dead cycle is finalized or cleared before its destructor runs
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

class Service
{
    private JniBridge\JavaObject $names;
    private JniBridge\JavaObject $local;
    private JniBridge\JavaObject $executor;

    public function __construct()
    {
        $this->names = java('java.util.TreeSet')->new(fn () => (int) isset($this->local));
        $this->local = java('java.lang.ThreadLocal')->new();
        $this->local->set('mine');
        $this->executor = java('java.util.concurrent.Executors')->newSingleThreadExecutor();
    }

    public function __destruct()
    {
        java('java.lang.Thread')->sleep(100);
        show($this->local->get(), $this->executor->isShutdown());
    }
}

$service = WeakReference::create(new Service());
gc_collect_cycles();
show($service->get());
--EXPECT--
"mine" false
null
