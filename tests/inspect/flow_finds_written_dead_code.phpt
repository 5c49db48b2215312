--TEST--
Constant conditions and dead ends make code unreachable, and what the compiler added is told from what was written
--FILE--
<?php
require __DIR__ . '/flow.inc';

function show(string $title, string ...$bodies): void
{
    echo "$title\n";
    foreach ($bodies as $body) {
        $dead = array_map(opcode_word(...), written_dead_code(flow_of($body)));
        echo "  $body  =>  ", $dead ? implode(' ', $dead) : 'none', "\n";
    }
}

show(
    'Constant conditions',
    'while (true) {} echo "after";',
    'for (;;) {} echo "after";',
    'do {} while (1); echo "after";',
    'while (false) { echo "body"; }',
    'if (false) { echo "then"; } else { echo "else"; }',
    'if (0) { echo "then"; } elseif ("a") { echo "second"; } else { echo "else"; }',
    'if (PHP_MAJOR_VERSION < 5) { echo "old"; }',
    'true ? $a++ : $b--;',
    '1 ?: $b--;',
    '0 ?? $b--;',
    'if ($a && false) { echo "then"; }',
    'if ($a && false && $b--) { echo "then"; }',
    'while ($a || true) {} echo "after";',
    'if (!($a || 1)) { echo "then"; }',
    'if ($a ? 0 : null) { echo "then"; }',
    'switch (2) { case 1: echo "one"; break; case 2: echo "two"; }',
    'match (2) { 1 => $a++, 2 => $b-- };',
);
show(
    'Code that can run',
    'while (true) { if ($a) { break; } } echo "after";',
    'while (true) { goto out; } out: echo "after";',
    'try { while (true) { $a(); } } catch (E) { echo "caught"; } echo "after";',
    'do { echo "body"; } while (false); echo "after";',
    'if ($a) { goto in; } if (false) { in: echo "then"; }',
    'if ($a || false) { echo "then"; }',
    'if (($a && false) || $b) { echo "then"; }',
    'if ($a ? 0 : 1) { echo "then"; } else { echo "else"; }',
    'if (UNKNOWN) { echo "then"; }',
    '$a = false; if ($a) { echo "then"; }',
    '$a or exit(); echo "after";',
    '$a = exit_later($b); echo "after";',
);
show(
    'Dead ends',
    'exit(strlen($a())); echo "after";',
    'die; return true;',
    '$a ? throw $a : exit(1); echo "after";',
    '$b = throw $a;',
);
show(
    'Written jumps',
    'switch ($a) { case 1: return; break; }',
    'foreach ($a as $b) { return; continue; }',
    'if ($a) { return; goto out; } out:',
    'again: return; goto again;',
    'if ($a) { goto out; } else { goto out; } out:',
    'while ($a) { goto out; } out:',
    'return; return null;',
);
show(
    'Begun, but cut short',
    'try { return $a(); } finally { exit; }',
    'while (1) { try { try { break; } finally { return; } } finally {} }',
    'return; try { return 1; } finally { throw $b; }',
);
foreach (['class A {}', 'class A extends B {}', 'if ($a) { class A {} }'] as $class) {
    $dead = written_dead_code(jnibridge_opcodes("<?php exit(A::main()); $class", flow: true)[0]);
    echo "  $class  =>  ", in_array('DECLARE_CLASS', array_column($dead, 'name')) ? 'dead' : 'in use', "\n";
}
show(
    'Added by the compiler',
    'if ($a) { return 1; } else { throw $b; }',
    'foreach ($a as $b) { return; }',
    'switch ($a()) { case 1: return; default: return; }',
    'try { return; } catch (A | B) { return; } catch (C) { return; } finally { echo "tidy"; }',
    '$a ?? throw $b; $a or throw $b; $a ?: exit();',
    'return match ($a) { 1 => 2, default => throw $b };',
    'return match (true) { true => 2 };',
);

echo "The flag\n";
$code = '<?php function f(): int { return g(); } function g(): never { throw new E(); } function h() { yield; }
    fn (): int => throw new E();';
foreach (array_slice(jnibridge_opcodes($code), 1) as $function) {
    $words = array_map(fn ($each) => is_written($each) ? '.' : $each['name'], $function['opcodes']);
    echo '  ', implode(' ', $words), "\n";
}
echo 'Loops in do {} while (false): ';
var_dump(array_unique(array_column(flow_of('do { $a(); } while (false);')['blocks'], 'loop')) !== [null]);
echo 'An endless loop returns: ', flow_of('while (true) { if ($a) { return 1; } }')['return_type'], "\n";
?>
--EXPECT--
Constant conditions
  while (true) {} echo "after";  =>  after
  for (;;) {} echo "after";  =>  after
  do {} while (1); echo "after";  =>  after
  while (false) { echo "body"; }  =>  body
  if (false) { echo "then"; } else { echo "else"; }  =>  then
  if (0) { echo "then"; } elseif ("a") { echo "second"; } else { echo "else"; }  =>  then else
  if (PHP_MAJOR_VERSION < 5) { echo "old"; }  =>  old
  true ? $a++ : $b--;  =>  POST_DEC QM_ASSIGN
  1 ?: $b--;  =>  POST_DEC QM_ASSIGN
  0 ?? $b--;  =>  POST_DEC QM_ASSIGN
  if ($a && false) { echo "then"; }  =>  then
  if ($a && false && $b--) { echo "then"; }  =>  POST_DEC BOOL then
  while ($a || true) {} echo "after";  =>  after
  if (!($a || 1)) { echo "then"; }  =>  then
  if ($a ? 0 : null) { echo "then"; }  =>  then
  switch (2) { case 1: echo "one"; break; case 2: echo "two"; }  =>  one JMP
  match (2) { 1 => $a++, 2 => $b-- };  =>  POST_INC QM_ASSIGN
Code that can run
  while (true) { if ($a) { break; } } echo "after";  =>  none
  while (true) { goto out; } out: echo "after";  =>  none
  try { while (true) { $a(); } } catch (E) { echo "caught"; } echo "after";  =>  none
  do { echo "body"; } while (false); echo "after";  =>  none
  if ($a) { goto in; } if (false) { in: echo "then"; }  =>  none
  if ($a || false) { echo "then"; }  =>  none
  if (($a && false) || $b) { echo "then"; }  =>  none
  if ($a ? 0 : 1) { echo "then"; } else { echo "else"; }  =>  none
  if (UNKNOWN) { echo "then"; }  =>  none
  $a = false; if ($a) { echo "then"; }  =>  none
  $a or exit(); echo "after";  =>  none
  $a = exit_later($b); echo "after";  =>  none
Dead ends
  exit(strlen($a())); echo "after";  =>  after
  die; return true;  =>  RETURN
  $a ? throw $a : exit(1); echo "after";  =>  after
  $b = throw $a;  =>  ASSIGN
Written jumps
  switch ($a) { case 1: return; break; }  =>  JMP
  foreach ($a as $b) { return; continue; }  =>  JMP
  if ($a) { return; goto out; } out:  =>  JMP
  again: return; goto again;  =>  JMP
  if ($a) { goto out; } else { goto out; } out:  =>  none
  while ($a) { goto out; } out:  =>  none
  return; return null;  =>  RETURN
Begun, but cut short
  try { return $a(); } finally { exit; }  =>  none
  while (1) { try { try { break; } finally { return; } } finally {} }  =>  none
  return; try { return 1; } finally { throw $b; }  =>  RETURN THROW
  class A {}  =>  in use
  class A extends B {}  =>  in use
  if ($a) { class A {} }  =>  dead
Added by the compiler
  if ($a) { return 1; } else { throw $b; }  =>  none
  foreach ($a as $b) { return; }  =>  none
  switch ($a()) { case 1: return; default: return; }  =>  none
  try { return; } catch (A | B) { return; } catch (C) { return; } finally { echo "tidy"; }  =>  none
  $a ?? throw $b; $a or throw $b; $a ?: exit();  =>  none
  return match ($a) { 1 => 2, default => throw $b };  =>  none
  return match (true) { true => 2 };  =>  none
The flag
  . . . VERIFY_RETURN_TYPE RETURN VERIFY_RETURN_TYPE RETURN
  . . . . VERIFY_RETURN_TYPE RETURN
  . . . VERIFY_NEVER_TYPE
  GENERATOR_CREATE . GENERATOR_RETURN
Loops in do {} while (false): bool(false)
An endless loop returns: 1
