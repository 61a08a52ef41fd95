import java.lang.reflect.Constructor;
import java.util.function.IntFunction;

/** Runs a program and sums up its results. It uses nothing of the engine, so it also runs as plain Java. */
public class Trace implements IntFunction<String> {
    /** Of all programs together. */
    static int total;

    private final Program program;
    private int digest;
    private int openDigest;

    /** The program's constructor takes the seed, or nothing. */
    public Trace(String className, long seed) throws ReflectiveOperationException {
        Constructor<?> constructor = Class.forName(className).getDeclaredConstructors()[0];
        program = (Program)
                (constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(seed));
    }

    /** Gives the digest of what Java defines. */
    @Override
    public String apply(int frame) {
        try {
            digest = 31 * digest + String.valueOf(program.next(frame)).hashCode();
            openDigest =
                    31 * openDigest + String.valueOf(program.leftOpen(frame)).hashCode();
        } catch (Exception failure) {
            throw new IllegalStateException(program.getClass().getName() + ": " + failure, failure);
        }
        total = 31 * total + digest + openDigest;
        return String.valueOf(digest);
    }
}
