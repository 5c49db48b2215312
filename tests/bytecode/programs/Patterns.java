import java.util.List;

/** Needs release 21. */
public class Patterns extends Show {
    sealed interface Shape permits Circle, Box, Group, Corner {}
    record Circle(double radius) implements Shape {}
    record Box(int width, long height) implements Shape {}
    record Group(Shape first, Shape second) implements Shape {}
    enum Corner implements Shape { LEFT, RIGHT { } }
    record Faulty(int value) { public int value() { throw new IllegalStateException("accessor"); } }

    static String shape(Shape shape) {
        return switch (shape) {
            case Circle(double radius) when radius > 1 -> "large circle";
            case Circle circle -> "circle " + circle.radius();
            case Box(int width, long height) when width == height -> "square";
            case Box(var width, var height) -> "box " + width * height;
            case Group(Circle first, Circle(var radius)) -> "circles " + first + radius;
            case Group(Shape first, Shape second) -> shape(first) + " and " + shape(second);
            case Corner corner -> "corner " + corner;
        };
    }

    static String kind(Object value) {
        return switch (value) {
            case null -> "null";
            case Integer number when number > 9 -> "large";
            case Number number -> "number " + number;
            case String text when text.isEmpty() -> "empty";
            case CharSequence text -> "text " + text.length();
            case int[] numbers -> "ints " + numbers.length;
            case Object[] objects -> "objects " + objects.length;
            case List<?> list -> "list " + list;
            default -> "other";
        };
    }

    static String constants(String text, Integer number, Character letter, Corner corner) {
        return switch (text) { case "Aa", "BB" -> "pair"; case String s when s.length() > 2 -> "long"; default -> "-"; }
            + switch (number) { case 1, 1000 -> " listed"; case Integer n when n < 0 -> " below";
                case Integer n -> " " + n; }
            + switch (letter) { case 'a' -> " first"; case Character c -> " " + c; }
            + switch (corner) { case null -> " none"; case LEFT -> " left"; case Corner c -> " " + c.ordinal(); };
    }

    static int qualified(Shape shape) {
        return switch (shape) { case Corner.LEFT -> 1; case Corner.RIGHT -> 2; default -> 0; };
    }

    public static void main(String[] arguments) {
        Shape small = new Circle(0.5);
        Shape[] shapes = {
            small, new Circle(2), new Box(2, 2), new Box(2, 3), new Group(small, small), Corner.LEFT, Corner.RIGHT,
            new Group(new Group(small, Corner.LEFT), new Box(1, 1)), new Group(null, small), null,
        };
        for (Shape each : shapes) attempt("shape", () -> shape(each));
        Object[] values = {null, 1, 10, 2.5, "", "ab", new StringBuilder(), new int[1], new int[2][], List.of(1), 'c'};
        for (Object each : values) show("kind", kind(each));
        show("constants", constants("BB", 1000, 'a', Corner.LEFT));
        show("constants", constants("three", -1, 'b', Corner.RIGHT));
        show("constants", constants("", 5, 'c', null));
        show("instanceof", shapes[4] instanceof Group(Circle(double radius), Shape other) && radius < 1);
        for (Shape each : List.of(Corner.LEFT, Corner.RIGHT, small)) attempt("qualified", () -> qualified(each));
        message("accessor", () -> show("", (Object) new Faulty(1) instanceof Faulty(int value) ? value : 0));
    }
}
