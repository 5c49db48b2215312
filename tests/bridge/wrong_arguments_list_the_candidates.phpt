--TEST--
A call that fits no method, or several, says why and lists them
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pick = java('bridge.Overloads');
show_thrown(fn () => $pick->real('1'));
show_thrown(fn () => $pick->narrow(1 << 20));
show_thrown(fn () => $pick->pair(1, 1));
show_thrown(fn () => $pick->spread());
show_thrown(fn () => $pick->specific(null));
show_thrown(fn () => $pick->classOf(STDIN));
show_thrown(fn () => $pick->classOf("\xff"));
show_thrown(fn () => $pick->classOf(['a' => [STDIN]]));
show_thrown(fn () => $pick->classOf(jnibridge_class('byte[]')->new(1)));
show_thrown(fn () => java('java.lang.Float')->toString(1e300));
show_thrown(fn () => $pick->classOf(value: 1));
--EXPECT--
TypeError: bridge.Overloads.real(string) matches no method. Candidates:
  real(double)
  real(float)
ValueError: bridge.Overloads.narrow(int): argument #1 (1048576) is out of range for byte. Candidates:
  narrow(byte)
  narrow(char)
  narrow(short)
TypeError: bridge.Overloads.pair(int, int) is ambiguous; choose with jnibridge_cast(). Candidates:
  pair(int, long)
  pair(long, int)
ArgumentCountError: bridge.Overloads.spread() has the wrong number of arguments. Candidates:
  spread(int)
  spread(int, int...)
  spread(java.lang.String, java.lang.Object...)
TypeError: bridge.Overloads.specific(null) is ambiguous; choose with jnibridge_cast(). Candidates:
  specific(java.lang.CharSequence)
  specific(java.lang.Object)
  specific(java.lang.String)
  specific(java.lang.StringBuilder)
TypeError: bridge.Overloads.classOf(resource) matches no method. Candidates:
  classOf(java.lang.Object)
ValueError: A string that is not valid UTF-8 cannot be a java.lang.String; pass bytes as jnibridge_cast($bytes, 'byte[]')
TypeError: An element must be of type java.lang.Object, resource given
TypeError: bridge.Overloads.classOf(byte[] from the hosted runtime) matches no method. Candidates:
  classOf(java.lang.Object)
ValueError: 1e+300 is out of range for float
ArgumentCountError: A Java method takes no named arguments
