import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What every bridge calls. The methods do next to nothing, so that the crossing is what is timed. */
public class Workload {
    public static final int ROWS = 10_000;
    public static final int COLUMNS = 20;

    private static final int[] INTS = IntStream.range(0, 100_000).toArray();
    private static final byte[] BYTES = new byte[1 << 20];

    public int number = 1;

    private String text = "sixteen letters.";

    public static class Second extends Workload {
        @Override
        public int getNumber() {
            return 2;
        }
    }

    public static class Third extends Workload {
        @Override
        public int getNumber() {
            return 3;
        }
    }

    public static Workload variant(int which) {
        return which == 0 ? new Workload() : which == 1 ? new Second() : new Third();
    }

    public int getNumber() {
        return number;
    }

    public Workload self() {
        return this;
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        this.text = text;
    }

    public void accept(int value) {
    }

    public void accept(double value) {
    }

    public void accept(String value) {
    }

    public static void fail() {
        throw new IllegalStateException("failed");
    }

    public static int callBack(IntUnaryOperator operator, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += operator.applyAsInt(i);
        }
        return sum;
    }

    public int step(int value) {
        return value;
    }

    public int walk(int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += step(i);
        }
        return sum;
    }

    public static ArrayList<String> strings(int count) {
        ArrayList<String> strings = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            strings.add("item number " + i);
        }
        return strings;
    }

    public static int takeStrings(List<String> strings) {
        return strings.size();
    }

    public static int takeIntegers(List<Integer> integers) {
        return integers.size();
    }

    public static int takeMap(Map<String, Integer> map) {
        return map.size();
    }

    public static int takeDoubles(double[] doubles) {
        return doubles.length;
    }

    public static int[] ints() {
        return INTS;
    }

    public static int takeInts(int[] ints) {
        return ints.length;
    }

    public static byte[] bytes() {
        return BYTES;
    }

    public static int takeBytes(byte[] bytes) {
        return bytes.length;
    }

    private static ResultSet table;

    /** The same result each time, rewound: half its columns are numbers and half text. */
    public static ResultSet table() throws SQLException {
        if (table == null) {
            StringJoiner columns = new StringJoiner(", ");
            for (int i = 0; i < COLUMNS; i++) {
                columns.add((i % 2 == 0 ? "CAST(x + " + i + " AS INT)" : "'text ' || x") + " AS c" + i);
            }
            org.h2.Driver.load();
            Statement statement = DriverManager.getConnection("jdbc:h2:mem:")
                .createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
            table = statement.executeQuery("SELECT " + columns + " FROM SYSTEM_RANGE(1, " + ROWS + ")");
        }
        table.beforeFirst();
        return table;
    }
}
