--TEST--
settings.xml gives mirrors, proxies and encrypted passwords, and no password is shown
--FILE--
<?php
require __DIR__ . '/project.inc';

function encrypt(Project $project, string $option, string $password): string
{
    $output = run_program(['mvn', '--batch-mode', $option, $password], '', $project->home, $project->environment);
    preg_match('/\{.*\}/', $output['output'], $encrypted);
    return $encrypted[0];
}

function server(string $password): string
{
    return "<servers><server><id>mirror</id><username>ann</username><password>$password</password></server></servers>";
}

$repository = new Repository();
$repository->publish('private', '1');
file_put_contents("$repository->folder/credentials", 'ann:s3cret');
$url = $repository->serve();
$project = new Project(['test:private:1']);

$project->configureMaven(server('s3cret-wrong'), str_replace('//', '//ann:s3cret-wrong@', $url));
$refused = $project->run();
echo strtok($refused['errors'], "\n"), "\n", strtok("\n"), "\n";
var_dump(str_contains($refused['errors'], '401'), str_contains($refused['errors'], 's3cret'));

$project->configureMaven('<servers><server><password>s3cret</passwort></server></servers>');
$garbled = $project->run();
var_dump(preg_match('/settings\.xml.*line 2/s', $garbled['errors']), str_contains($garbled['errors'], 's3cret'));

$project->configureMaven();
$master = encrypt($project, '--encrypt-master-password', 'master');
$security = "<settingsSecurity><master>$master</master></settingsSecurity>";
write_file("$project->home/.m2/settings-security.xml", $security);
$project->configureMaven(server(encrypt($project, '--encrypt-password', 's3cret')), $url);
$project->show();
echo $project->read('jnibridge.lock');

echo "Through a proxy, named in another file:\n";
unlink("$repository->folder/credentials");
$port = parse_url($url, PHP_URL_PORT);
$proxy = "<proxy><id>proxy</id><protocol>http</protocol><host>127.0.0.1</host><port>$port</port></proxy>";
$project->configureMaven("<proxies>$proxy</proxies>", 'http://127.0.0.1:1');
rename("$project->home/.m2/settings.xml", "$project->folder/proxy.xml");
$project->configureMaven();
$project->emptyCache();
remove_tree("$project->folder/vendor");
$project->show('--settings', 'proxy.xml');
$project->show('--settings', 'absent.xml');
?>
--EXPECTF--
Resolving 1 artifact with Maven
jnibridge install: cannot get the dependencies
bool(true)
bool(false)
int(1)
bool(false)
! Resolving 1 artifact with Maven
Installed test:private:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 1 jar
exit 0
{
    "format": 1,
    "requests": [
        {
            "artifact": "test:private:1"
        }
    ],
    "jars": [
        {
            "artifact": "test:private:1",
            "sha256": "%x"
        }
    ]
}
Through a proxy, named in another file:
! Fetching 1 artifact with Maven
Installed test:private:1
vendor/jnibridge/classpath.php lists 1 jar
exit 0
! jnibridge install: there is no file absent.xml
exit 1
