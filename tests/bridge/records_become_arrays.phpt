--TEST--
A record is copied by component, and dumped by its fields
--SKIPIF--
<?php

if (jnibridge_jvm_class('java.lang.Runtime')->version()->feature() < 17) {
    die('skip only on JDK 17 and later');
}
--FILE--
<?php

require __DIR__ . '/objects.inc';

$folder = temporary_folder();
$source = write_file("$folder/Orders.java", '
    import java.math.BigDecimal;
    import java.time.*;
    import java.util.*;

    public class Orders {
        public record Order(int id, BigDecimal total, Optional<String> note, DayOfWeek day, List<Object> lines) {
            static final int LIMIT = 5;
        }
        record Line(char mark, LocalDate due, String card) {
            public String card() { return "****"; }
        }
        public record Nothing() {}
        public record Tags(Set<String> names) {}
        public record Faulty(int value) {
            public int value() { throw new IllegalStateException("unreadable"); }
        }
        public static Order sample(String total) {
            List<Object> lines = List.of(new Line(\'x\', LocalDate.of(2024, 2, 29), "1234"), new Nothing());
            return new Order(1, new BigDecimal(total), Optional.empty(), DayOfWeek.MONDAY, lines);
        }
    }');
run_program([jdk_tool('javac'), '--release', '17', $source]);
jnibridge_jvm_start([$folder]);

$order = java('Orders')->sample('19.99');
$copy = jnibridge_to_php($order, plain: true);
show(array_map(get_debug_type(...), $copy), $copy['lines'][0]['due']::class, $copy['lines'][1]);
echo json_encode($order), "\n";
show(jnibridge_to_php($order) === $order);
show_thrown(fn () => json_encode([java('Orders.Faulty')->new(1)]));

show((array) $order === (array) java('Orders')->sample('19.99'), (array) $order == (array) java('Orders')->sample('20'));
show((array) java('Orders.Tags')->new(['a', 'b']) === (array) java('Orders.Tags')->new(['b', 'a']));
--EXPECT--
{"id":"int","total":"string","note":"null","day":"string","lines":"array"} "DateTimeImmutable" []
{"id":1,"total":"19.99","note":null,"day":"MONDAY","lines":[{"mark":"x","due":"2024-02-29","card":"****"},{}]}
true
Java\java\lang\IllegalStateException: unreadable
true false
true
