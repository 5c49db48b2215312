--TEST--
Hosted members are reachable whatever their visibility, and final fields writable
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_declare('
    class Base { private static final int LIMIT = 9; private final long id; private native int twice(int x); }
    class Node extends Base { Node next; byte[] data; Integer boxed; }');
jnibridge_register_natives('Base', ['twice' => fn ($self, int $x) => 2 * $x + $self->id]);
$node = jnibridge_alloc('Node');
$node->id = 40;
$node->next = $node;
$node->data = "\x00\xff";
$node->boxed = 5;
show($node->twice(1), jnibridge_class('Node')->LIMIT, bin2hex((string) $node->data), $node->boxed);
show($node->next == $node, $node == jnibridge_alloc('Node'), jnibridge_instance_of($node, 'Base'));
$node->data = null;
var_dump($node);
--EXPECTF--
42 9 "00ff" 5
true false true
object(Jni\Node)#%d (3) {
  ["class"]=>
  string(4) "Node"
  ["runtime"]=>
  string(6) "hosted"
  ["fields"]=>
  array(4) {
    ["next"]=>
    array(2) {
      ["class"]=>
      string(4) "Node"
      ["repeats"]=>
      int(1)
    }
    ["data"]=>
    NULL
    ["boxed"]=>
    int(5)
    ["id"]=>
    int(40)
  }
}
