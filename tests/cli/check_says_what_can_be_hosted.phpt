--TEST--
The check command counts the methods that can be hosted, and says what the others lack
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$check = ['check', fixture_library('survey_mill'), '--classpath', fixture_classes('survey')];

show_command([...$check, '--only', 'mill.Store']);
show_command([...$check, '--only', 'mill.spare', '--all']);
show_command([...$check, '--only', 'mill.spare', '--json']);

$report = json_decode(run_command([...$check, '--json'])['output'], true);
echo "$report[hostable] of $report[total]\n";
foreach ([...$report['lacks'], $report['methods'][2]] as $row) {
    echo json_encode($row, JSON_UNESCAPED_SLASHES), "\n";
}

// The natives are in the second library.
$other = ['check', fixture_library('cli_till'), '--classpath', fixture_classes('survey') . PATH_SEPARATOR . fixture_classes('cli')];
foreach ([[], ['--with', fixture_library('survey_mill')]] as $with) {
    var_dump(str_contains(run_command([...$other, '--only', 'mill', ...$with])['output'], 'lacks mill.Mill.grind'));
}
?>
--EXPECTF--
%s/libsurvey_mill.so: 3 of 8 public methods can be hosted (37.5%)

METHODS  ALWAYS  KIND  LACKED
      5       5  jdk   java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress;

mill.Store
  address()Ljava/lang/Object;
      lacks java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress; in mill.Store.<clinit>()V
  derived()Ljava/lang/String;
      lacks java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress; in mill.Store.<clinit>()V
  indirect()Ljava/lang/Object;
      lacks java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress; in mill.Store.setIndirect()V
  loadAndConnect()V
      lacks java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress;
  places()I
      lacks java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress; in mill.Store.<clinit>()V
exit 1
%s/libsurvey_mill.so: 2 of 2 public methods can be hosted (100.0%)

mill.spare.Wheel
  <init>()V
  turn()I
exit 0
{"library":"%s/libsurvey_mill.so","total":2,"hostable":2,"lacks":[],"methods":[{"class":"mill.spare.Wheel","name":"<init>","descriptor":"()V","static":false,"lack":null},{"class":"mill.spare.Wheel","name":"turn","descriptor":"()I","static":true,"lack":null}]}
exit 0
10 of 25
{"kind":"jdk","name":"java.net.InetAddress.getLoopbackAddress()Ljava/net/InetAddress;","methods":10,"always":7}
{"kind":"native","name":"mill.Mill.sift()I","methods":3,"always":2}
{"kind":"jdk","name":"java.time.Duration.ZERO","methods":1,"always":1}
{"kind":"jdk","name":"java.util.Formatter.<init>(Ljava/io/File;)V","methods":1,"always":1}
{"class":"mill.Mill","name":"callsUnbound","descriptor":"()I","static":true,"lack":{"kind":"native","name":"mill.Mill.sift()I","needed_by":"mill.Mill.callsUnbound()I","always":true}}
bool(true)
bool(false)
