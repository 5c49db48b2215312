package jnibridge;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What PHP calls in place of the JDK's methods that put a function's results in natural order. Each has the name and
 * descriptor of its original, with the receiver first. See src/bridge/generics/substitutes.h.
 */
final class Substitutes {
    private Substitutes() {
    }

    static Comparator<Object> comparing(Function<Object, Object> key) {
        return Comparator.comparing(key, NumberOrder.ASCENDING);
    }

    static Comparator<Object> comparing(Function<Object, Object> key, Comparator<Object> order) {
        return Comparator.comparing(key, NumberOrder.insteadOf(order));
    }

    static Comparator<Object> thenComparing(Comparator<Object> first, Function<Object, Object> key) {
        return first.thenComparing(key, NumberOrder.ASCENDING);
    }

    static Comparator<Object> thenComparing(
        Comparator<Object> first, Function<Object, Object> key, Comparator<Object> order) {
        return first.thenComparing(key, NumberOrder.insteadOf(order));
    }

    static Comparator<?> comparingByKey() {
        return Map.Entry.comparingByKey(NumberOrder.ASCENDING);
    }

    static Comparator<?> comparingByValue() {
        return Map.Entry.comparingByValue(NumberOrder.ASCENDING);
    }

    static Stream<Object> sorted(Stream<Object> stream) {
        return stream.sorted(NumberOrder.ASCENDING);
    }

    static Stream<Object> sorted(Stream<Object> stream, Comparator<Object> order) {
        return stream.sorted(NumberOrder.insteadOf(order));
    }

    static Optional<Object> min(Stream<Object> stream, Comparator<Object> order) {
        return stream.min(NumberOrder.insteadOf(order));
    }

    static Optional<Object> max(Stream<Object> stream, Comparator<Object> order) {
        return stream.max(NumberOrder.insteadOf(order));
    }

    static Collector<Object, ?, ?> groupingBy(
        Function<Object, Object> key, Supplier<Map<Object, Object>> factory, Collector<Object, ?, Object> downstream) {
        Drafting drafting = new Drafting(factory);
        return Collectors.collectingAndThen(Collectors.groupingBy(key, drafting, downstream), drafting);
    }

    static Collector<Object, ?, ?> toMap(Function<Object, Object> key, Function<Object, Object> value,
        BinaryOperator<Object> merge, Supplier<Map<Object, Object>> factory) {
        Drafting drafting = new Drafting(factory);
        return Collectors.collectingAndThen(Collectors.toMap(key, value, merge, drafting), drafting);
    }

    /** Gathers a TreeMap's entries elsewhere, until it is known whether any key needs a Long. */
    private static final class Drafting
        implements Supplier<Map<Object, Object>>, Function<Map<Object, Object>, Map<Object, Object>> {
        private final Supplier<Map<Object, Object>> factory;

        Drafting(Supplier<Map<Object, Object>> factory) {
            this.factory = factory;
        }

        @Override
        public Map<Object, Object> get() {
            Map<Object, Object> map = factory.get();
            if (map == null || map.getClass() != TreeMap.class || !map.isEmpty()) {
                return map;
            }
            Comparator<Object> order = ((TreeMap<Object, Object>) map).comparator();
            return order == null || NumberOrder.insteadOf(order) != order ? new Draft(map) : map;
        }

        @Override
        public Map<Object, Object> apply(Map<Object, Object> map) {
            return map instanceof Draft ? ((Draft) map).finish() : map;
        }
    }

    @SuppressWarnings("serial")
    private static final class Draft extends TreeMap<Object, Object> {
        private final Map<Object, Object> target;

        Draft(Map<Object, Object> target) {
            super(NumberOrder.ASCENDING);
            this.target = target;
        }

        Map<Object, Object> finish() {
            boolean isWide = !isEmpty() && (firstKey() instanceof Long || lastKey() instanceof Long);
            for (Map.Entry<Object, Object> entry : entrySet()) {
                Object key = entry.getKey();
                target.put(isWide && key instanceof Integer ? (Object) ((Integer) key).longValue() : key, entry.getValue());
            }
            return target;
        }
    }
}
