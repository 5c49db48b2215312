<?php

/** Starts the JVM for Saxon and FOP, which would log every page. */

declare(strict_types=1);

const JARS = [
    'Saxon-HE',
    'batik-all',
    'commons-io',
    'commons-logging',
    'fontbox2',
    'fop',
    'xml-apis-ext',
    'xmlgraphics-commons',
];

jnibridge_jvm_start(
    array_map(static fn (string $name): string => "/usr/share/java/$name.jar", JARS),
    ['-Xmx256m', '-Dorg.apache.commons.logging.Log=org.apache.commons.logging.impl.NoOpLog'],
);
