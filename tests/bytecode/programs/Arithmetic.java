import java.util.function.DoubleUnaryOperator;

public class Arithmetic extends Show {
    static final double[] REALS = {0, -0.0, 0.5, -0.5, 0.49999999999999994, 2.5, -3.5, 100, 1e19, 1 / 0.0, 0 / 0.0};
    static final long[] WHOLES = {0, -1, 7, -7, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE};

    /** Java allows these functions an error of an ulp or two, so the low bits are left out. */
    static void roughly(String name, DoubleUnaryOperator function) {
        Object[] results = new Object[REALS.length];
        for (int i = 0; i < results.length; i++) {
            results[i] = Float.toHexString((float) function.applyAsDouble(REALS[i]));
        }
        show(name, results);
    }

    static Object[] exactly(double... values) {
        return java.util.Arrays.stream(values).mapToObj(Double::toHexString).toArray();
    }

    public static void main(String[] arguments) {
        for (double x : REALS) {
            show("rounded", exactly(Math.floor(x), Math.ceil(x), Math.rint(x), Math.abs(x), Math.signum(x)));
            show("whole", Math.round(x), Math.round((float) x), (int) x, (long) x, (int) (char) x, Math.getExponent(x));
            show("exact", exactly(Math.sqrt(x), Math.ulp(x), Math.nextUp(x), Math.scalb(x, -1070),
                Math.copySign(x, -1), Math.min(x, -0.0), Math.max(x, 0), Math.IEEEremainder(x, 2), x % 2,
                Math.fma(x, 0.1, -0.05)));
        }
        roughly("sin", Math::sin);
        roughly("cos", Math::cos);
        roughly("tan", Math::tan);
        roughly("asin", Math::asin);
        roughly("acos", Math::acos);
        roughly("atan", Math::atan);
        roughly("sinh", Math::sinh);
        roughly("cosh", Math::cosh);
        roughly("tanh", Math::tanh);
        roughly("exp", Math::exp);
        roughly("expm1", Math::expm1);
        roughly("log", Math::log);
        roughly("log10", Math::log10);
        roughly("log1p", Math::log1p);
        roughly("cbrt", Math::cbrt);
        roughly("degrees", Math::toDegrees);
        roughly("atan2", x -> Math.atan2(x, -1));
        roughly("hypot", x -> Math.hypot(x, 3));
        roughly("cube", x -> Math.pow(x, 3));
        roughly("power of 1", x -> Math.pow(1, x));
        roughly("power of -1", x -> Math.pow(-1, x));
        for (long n : WHOLES) {
            show("divided", n / -1, n % -1, (int) n / -1, Math.floorDiv(n, -2), Math.floorMod(n, 5), Math.abs(n));
            show("converted", exactly((float) n, (double) n));
            show("high", Math.multiplyHigh(n, Long.MAX_VALUE));
            attempt("add", () -> Math.addExact(n, 1));
            attempt("multiply", () -> Math.multiplyExact(n, -1L));
            message("narrow", () -> Math.negateExact(Math.toIntExact(n)));
        }
    }
}
