import java.util.*;

public class Containers extends Show {
    record Colliding(int number) implements Comparable<Colliding> {
        @Override public int hashCode() { return 1; }
        public int compareTo(Colliding other) { return number - other.number; }
    }

    static void collection(Collection<Integer> numbers) {
        for (int i = 0; i < 40; i++) numbers.add(i * 37 % 23);
        numbers.removeIf(n -> n % 3 == 0);
        numbers.remove(7);
        show(numbers.getClass().getSimpleName(), numbers, numbers.contains(5), numbers.toArray(new Integer[0]).length);
        refused("changed meanwhile", () -> { for (int n : numbers) if (n < 100) numbers.add(n + 100); });
    }

    static void map(Map<String, Integer> map) {
        for (String word : "the quick fox and the lazy dog and the cat".split(" ")) map.merge(word, 1, Integer::sum);
        map.computeIfAbsent("new", String::length);
        map.computeIfPresent("fox", (key, value) -> null);
        map.replaceAll((key, value) -> value * 2);
        show(map.getClass().getSimpleName(), map, map.hashCode(), map.getOrDefault("fox", -1));
        attempt("null key", () -> map.put(null, 1));
    }

    public static void main(String[] arguments) {
        List.<Collection<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Vector<>(), new HashSet<>(),
            new LinkedHashSet<>(), new TreeSet<>(), new PriorityQueue<>()).forEach(Containers::collection);
        List.<Map<String, Integer>>of(new HashMap<>(), new LinkedHashMap<>(4, 1, true), new TreeMap<>(),
            new Hashtable<>(),
            Collections.synchronizedMap(new HashMap<>())).forEach(Containers::map);
        Map<Colliding, Integer> crowded = new HashMap<>();
        for (int i = 0; i < 200; i++) crowded.put(new Colliding(i), i);
        show("a bin that is a tree", crowded.size(), crowded.get(new Colliding(150)), crowded.remove(new Colliding(3)));
        TreeMap<Integer, String> tree = new TreeMap<>(Map.of(1, "a", 5, "b", 9, "c"));
        show("navigation", tree.floorEntry(6), tree.higherKey(9), tree.headMap(5, true), tree.descendingMap());
        Deque<Integer> deque = new ArrayDeque<>(2);
        for (int i = 0; i < 9; i++) if (i % 2 == 0) deque.push(i); else deque.add(i);
        show("deque", deque.pollLast(), deque.pop(), deque);
        Map<String, Integer> identities = new IdentityHashMap<>();
        for (String key : List.of("a", "a", new String("a"))) identities.put(key, 1);
        show("identities", identities.size());

        List<Integer> list = new ArrayList<>(List.of(5, 3, 8, 1, 9, 2));
        Collections.rotate(list, 2);
        list.subList(1, 4).sort(Comparator.reverseOrder());
        show("list", list, Collections.max(list), list.equals(new LinkedList<>(list)), Collections.nCopies(2, "x"));
        message("index", () -> list.get(6));
        refused("immutable", () -> List.of(1).add(2));
        refused("unmodifiable", () -> Collections.unmodifiableList(list).clear());
        message("duplicate", () -> Set.of(1, 2, 1));
        refused("exhausted", () -> Collections.emptyIterator().next());

        int[] ints = new Random(1).ints(3000).toArray();
        Integer[] boxes = Arrays.stream(ints).boxed().toArray(Integer[]::new);
        Arrays.sort(ints);
        Arrays.sort(boxes, Comparator.comparing(n -> n & 255));
        show("sorted", Arrays.hashCode(ints), Arrays.hashCode(boxes), Arrays.binarySearch(ints, ints[77]));
        double[] reals = {0.0, Double.NaN, -0.0, -1};
        Arrays.sort(reals);
        show("arrays", reals, Arrays.mismatch(ints, Arrays.copyOf(ints, 2000)), Arrays.equals(reals, reals.clone()),
            Arrays.compare(new byte[20], Arrays.copyOf(new byte[] {0, 0, -1}, 20)));
        long[] overlapping = {1, 2, 3, 4, 5};
        System.arraycopy(overlapping, 0, overlapping, 1, 4);
        String[] partial = new String[3];
        refused("copy of mixed types", () -> System.arraycopy(new Object[] {"a", 1, "c"}, 0, partial, 0, 3));
        refused("copy between kinds", () -> System.arraycopy(ints, 0, overlapping, 0, 0));
        refused("copy beyond", () -> System.arraycopy(ints, 1, ints, 0, Integer.MAX_VALUE));
        show("copied", overlapping, partial);
        BitSet bits = new BitSet();
        bits.set(60, 70);
        bits.flip(64);
        show("bits", bits, bits.nextClearBit(60), bits.toLongArray(), bits.toByteArray());
        Properties properties = new Properties();
        properties.setProperty("key", "value");
        show("others", properties, Optional.of(1).filter(n -> n > 1), Objects.hash(1, "a", null), new UUID(1, -1));
        Set<Integer> hashes = new HashSet<>();
        for (int i = 0; i < 100; i++) {
            hashes.add(new Object().hashCode());
        }
        show("identity", hashes.size() > 90, System.identityHashCode(null));
        UUID random = UUID.randomUUID();
        show("random", random.version(), random.variant(), random.equals(UUID.randomUUID()));
        show("exception", new java.nio.file.AccessDeniedException("file", "other", "reason").getMessage());
    }
}
