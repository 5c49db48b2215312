--TEST--
Another user's folder, listener and client are each refused
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php
if (posix_geteuid() !== 0) die('skip only on a run by root, who can be two users');
if (!extension_loaded('sockets') && !@dl('sockets')) die('skip only on a PHP that is built with sockets');
?>
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

const NOBODY = 65534;

extension_loaded('sockets') || dl('sockets');
$folder = sys_get_temp_dir() . '/jnibridge-0';
mkdir($folder, 0700);
chown($folder, NOBODY);
show_thrown(common(...));
chown($folder, 0);

request('common();');
[$path] = glob("$folder/jvm/*.socket");

// Root lets the other user in, as no folder's mode would.
chmod($path, 0777);
$client = socket_create(AF_UNIX, SOCK_SEQPACKET, 0);
chdir(dirname($path));
chmod('.', 0711);
posix_seteuid(NOBODY);
socket_connect($client, basename($path));
posix_seteuid(0);
chmod('.', 0700);
show(socket_read($client, 1));
echo implode(preg_grep('/refused/', file(jnibridge_jvm_list()[0]['log'])));
jnibridge_jvm_stop();

$listener = socket_create(AF_UNIX, SOCK_SEQPACKET, 0);
socket_bind($listener, basename($path));
posix_seteuid(NOBODY);
socket_listen($listener);
posix_seteuid(0);
show_thrown(common(...));
socket_close($listener);
show(common()->COUNTER->get());
?>
--EXPECTF--
JniBridge\JniError: Cannot use %s for a shared JVM: it belongs to another user; sys_temp_dir chooses the place
""
[%s] jnibridge: refused process %d, which belongs to user 65534
JniBridge\JniError: Cannot reach a shared JVM at %s.socket: another user's process is listening there
0
