package sample.values;

public class Constants {
    public static class Helper {
        public static final int DEEP = Inherited.BASE * 2;
    }
}
