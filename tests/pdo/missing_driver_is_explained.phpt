--TEST--
A URL that no driver takes names the drivers that there are, and how to add one
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

show(in_array('jdbc', PDO::getAvailableDrivers()));
show_thrown(fn () => new PDO('jdbc:db2://host/sales'));
show(h2()->getAttribute(PDO::ATTR_DRIVER_NAME));
show_thrown(fn () => new PDO('jdbc:'));
show_thrown(fn () => new PDO("jdbc:h2:mem:caf\xe9"));
show_thrown(fn () => new PDO('jdbc:h2:mem:', options: ['MODE' => []]));
show_thrown(fn () => new PDO('jdbc:h2:mem:', options: [PDO::ATTR_TIMEOUT => -1]));
?>
--EXPECT--
true
PDOException: SQLSTATE[IM002] [0] No JDBC driver on the class path takes this jdbc:db2: URL (there is none). Check the URL, or add the driver's jar: jnibridge_jvm_start(['/path/to/driver.jar']), or jnibridge.classpath in php.ini
"jdbc"
PDOException: SQLSTATE[IM002] [0] No JDBC driver on the class path takes this jdbc: URL (there is only org.h2.Driver). Check the URL, or add the driver's jar: jnibridge_jvm_start(['/path/to/driver.jar']), or jnibridge.classpath in php.ini
PDOException: SQLSTATE[22021] [0] The URL, user, password and properties must be valid UTF-8
TypeError: The JDBC property "MODE" must be a string, a number or a bool
ValueError: PDO::ATTR_TIMEOUT must be a number of seconds, or 0 for none
