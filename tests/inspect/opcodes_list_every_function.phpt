--TEST--
Every function, method and closure with a body is listed, the script first
--FILE--
<?php
$code = '<?php namespace N;
    abstract class A { abstract function none(); function m() { return new class { function n() {} }; } }
    function f() { if (1) { function g() {} } return fn () => function () {}; }
    trait T { static function t() {} }
    enum E { case A; function e() {} }
    if (0) { class A { function other() {} } }';
foreach ([false, true] as $optimize) {
    $names = array_column(jnibridge_opcodes($code, $optimize), 'name');
    echo implode(' ', preg_replace('/.*\{closure.*/', '{closure}', $names)), "\n";
}
?>
--EXPECT--
{main} N\f N\g {closure} {closure} class@anonymous::n N\A::m N\T::t N\E::e N\A::other
{main} N\f N\g {closure} {closure} class@anonymous::n N\A::m N\T::t N\E::e N\A::other
