import java.math.*;
import java.util.Random;

public class BigNumbers extends Show {
    public static void main(String[] arguments) {
        Random random = new Random(1);
        // The largest sizes take other algorithms for products, quotients and printing.
        for (int bits : new int[] {10, 64, 200, 3000, 9000}) {
            BigInteger a = new BigInteger(bits * 2, random).negate(), b = new BigInteger(bits, random).setBit(0);
            show("arithmetic " + bits, a.add(b).hashCode(), a.multiply(b).hashCode(), a.pow(2).hashCode(),
                a.divide(b).hashCode(), a.mod(b).longValue(), a.toString().hashCode(), b.toString(36).length());
            show("bits", a.bitLength(), a.bitCount(), a.shiftRight(7).xor(b.shiftLeft(33)).intValue(),
                new BigInteger(a.toByteArray()).equals(a), Double.toHexString(a.doubleValue()));
        }
        BigInteger prime = BigInteger.TWO.pow(127).subtract(BigInteger.ONE), ten = BigInteger.TEN;
        show("modular", ten.modPow(prime.shiftRight(3), prime), ten.modInverse(prime),
            ten.pow(30).gcd(ten.shiftLeft(40)));
        show("primes", prime.isProbablePrime(10), ten.pow(12).nextProbablePrime(), prime.sqrt());
        message("zero", () -> prime.divide(BigInteger.ZERO));
        message("too large", prime::longValueExact);
        message("no number", () -> new BigInteger("12x"));
        for (RoundingMode mode : RoundingMode.values()) {
            attempt(mode.name(),
                () -> new BigDecimal("2.5").setScale(0, mode) + " " + new BigDecimal("-1.005").setScale(2, mode));
        }
        for (String text : new String[] {"0.00", "1200", "-1.5E-9", "1E+5", "123456789012345678901234.5678"}) {
            BigDecimal number = new BigDecimal(text);
            show(text, number, number.toPlainString(), number.toEngineeringString(), number.stripTrailingZeros(),
                number.precision(), number.pow(3), number.divide(new BigDecimal(7), MathContext.DECIMAL64),
                number.remainder(BigDecimal.TEN), Double.toHexString(number.doubleValue()), number.hashCode());
        }
        show("from doubles", new BigDecimal(0.1), BigDecimal.valueOf(0.1), new BigDecimal(2).sqrt(new MathContext(40)));
        show("scale", new BigDecimal("1.0").equals(BigDecimal.ONE), new BigDecimal("1.0").compareTo(BigDecimal.ONE));
        message("endless", () -> BigDecimal.ONE.divide(new BigDecimal(3)));
    }
}
