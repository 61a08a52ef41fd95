package dev.fermata.runtime.value;

/** 64-bit hashes that are the same in every process. */
public final class Hashes {
    private static final long TRUE = of(5, of("true"));
    private static final long FALSE = of(5, of("false"));

    private Hashes() {}

    public static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return mix(hash + 1);
    }

    /** Combines two hashes. Swapping them gives another result. */
    public static long of(long first, long second) {
        return mix(first + 0x9e3779b97f4a7c15L * mix(second + 1));
    }

    public static long of(Value value) {
        if (value instanceof Value.Num number) {
            return of(1, Double.doubleToLongBits(number.value()));
        }
        if (value instanceof Fields fields) {
            long sum = 0;
            for (int i = 0; i < fields.size(); i++) {
                sum += of(of(fields.name(i)), of(fields.value(i)));
            }
            return of(2, sum);
        }
        if (value instanceof CompactValue compact) {
            return of(6, compact.hash());
        }
        if (value instanceof Value.Items list) {
            long hash = 3;
            for (Value item : list.items()) {
                hash = of(hash, of(item));
            }
            return hash;
        }
        if (value instanceof Value.Bool bool) {
            return bool.value() ? TRUE : FALSE;
        }
        return value instanceof Value.Str text ? of(4, of(text.value())) : of(5, of(JsonWriter.line(value)));
    }

    /** Scrambles the bits, one to one, as SplitMix64 does. */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
