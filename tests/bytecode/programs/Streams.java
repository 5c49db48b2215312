import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.stream.*;

public class Streams extends Show {
    static Stream<String> words() { return Stream.of("to be or not to be that is the question".split(" ")); }

    public static void main(String[] arguments) {
        show("pipeline", words().filter(w -> w.length() > 2).map(String::toUpperCase).sorted().toList());
        show("distinct", words().distinct().skip(1).limit(4).collect(joining(",", "<", ">")));
        show("grouped", words().collect(groupingBy(String::length, TreeMap::new, mapping(w -> w.charAt(0), toSet()))));
        show("counted", words().collect(groupingBy(w -> w, counting())));
        show("partitioned", words().collect(partitioningBy(w -> w.contains("o"), summingInt(String::length))));
        show("teed",
            words().collect(teeing(counting(), averagingInt(String::length), (n, mean) -> n + "/" + mean)).trim());
        message("duplicate key", () -> words().collect(toMap(w -> w, String::length)));
        show("flattened", words().flatMapToInt(String::chars).distinct().sorted().toArray());
        show("several", words().limit(2).mapMulti((word, sink) -> { sink.accept(word); sink.accept(1); }).toList());
        show("reduced", words().reduce("", (a, b) -> b.charAt(0) + a), words().max(Comparator.naturalOrder()));
        show("matches", words().anyMatch("is"::equals), words().allMatch(String::isEmpty), Stream.empty().findAny());
        show("while", words().takeWhile(w -> w.length() == 2).toList(), words().dropWhile(w -> w.length() < 4).count());
        show("lazy", words().peek(word -> show("seen", word)).filter(w -> w.length() == 3).findFirst());
        show("endless", Stream.iterate(1L, n -> n * 3).limit(40).reduce(0L, Long::sum),
            Stream.generate(() -> 1).limit(2).toList());
        show("primes", IntStream.range(2, 60).filter(n -> IntStream.range(2, n).noneMatch(d -> n % d == 0)).toArray());
        show("ints", IntStream.rangeClosed(1, 100).summaryStatistics());
        show("longs", LongStream.iterate(1, n -> n < 1L << 40, n -> n << 7).boxed().toList());
        show("doubles", DoubleStream.generate(() -> 0.1).limit(10).sum(),
            IntStream.of(1, 2).asDoubleStream().average());
        show("joined", Stream.concat(words().limit(1), Stream.ofNullable(null)).toArray(String[]::new), "");
        show("built", Stream.builder().add(1).add("a").build().collect(toUnmodifiableList()));
        show("buffered", IntStream.range(0, 5000).filter(n -> n % 2 == 0).boxed()
            .sorted(Comparator.reverseOrder()).toList().get(9));
        Iterator<String> iterator = words().map(w -> w + "!").iterator();
        show("iterator", iterator.next(), iterator.next(), iterator.hasNext());
        Spliterator<String> rest = new ArrayList<>(words().toList()).spliterator();
        show("split", StreamSupport.stream(rest.trySplit(), false).toList(), rest.estimateSize(),
            rest.characteristics());
        try (Stream<String> once = words().onClose(() -> show("closed"))) {
            show("first use", once.count());
            message("second use", once::count);
        }
        message("from within", () -> IntStream.of(1, 0).map(n -> 1 / n).sum());
    }
}
