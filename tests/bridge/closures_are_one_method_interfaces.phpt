--TEST--
A closure is a one-method interface in both runtimes, and keeps its identity
--FILE--
<?php

require __DIR__ . '/bridge.inc';

show(relay()->perform(fn (int $value) => $value + 1, 41), relay()->perform(abs(...), -5));
$list = java('java.util.ArrayList')->new(['bb', 'a', 'ccc']);
$list->sort(fn ($left, $right) => strlen($right) <=> strlen($left));
show(jnibridge_to_php($list->stream()->map(strtoupper(...))->map(fn ($word) => [$word => 1])->toArray()));
$task = fn () => null;
show(java('bridge.Callers')->areSame($task, $task), java('bridge.Callers')->areSame($task, fn () => null));
show_thrown(fn () => java('java.util.Collections')->unmodifiableList($task));
$fiber = new Fiber(fn () => java('bridge.Callers')->supply(fn () => Fiber::suspend()));
show(thrown(fn () => $fiber->start())::class);
--EXPECT--
42 5
[{"CCC":1},{"BB":1},{"A":1}]
true false
TypeError: java.util.Collections.unmodifiableList(Closure) matches no method. Candidates:
  unmodifiableList(java.util.List)
"FiberError"
