<?xml version="1.0"?>
<ruleset name="jnibridge">
    <description>PSR-12, with strict types outside the tests and stubs.</description>
    <arg name="extensions" value="php,inc/php"/>
    <arg value="sp"/>

    <rule ref="PSR12"/>
    <rule ref="Generic.Files.LineLength">
        <properties>
            <property name="absoluteLineLimit" value="120"/>
        </properties>
    </rule>
    <rule ref="Generic.PHP.RequireStrictTypes">
        <exclude-pattern>*/(tests|stubs)/*</exclude-pattern>
    </rule>

    <!-- A script declares what it needs, and then runs. -->
    <rule ref="PSR1.Files.SideEffects">
        <exclude-pattern>*/(bench|examples|fuzz|scripts|tests)/*</exclude-pattern>
    </rule>
    <rule ref="PSR1.Classes.ClassDeclaration">
        <exclude-pattern>*/(bench|examples|stubs|tests)/*</exclude-pattern>
    </rule>
</ruleset>
