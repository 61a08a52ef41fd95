package dev.fermata.runtime.world.heap;

import java.lang.reflect.Array;
import java.util.Arrays;

/** Converts Java's primitives to and from the 64 bits that a heap holds of each. All NaNs are one value. */
public final class Primitives {
    private Primitives() {}

    public static long bitsOf(Object box) {
        if (box instanceof Double number) {
            return Double.doubleToLongBits(number);
        }
        if (box instanceof Float number) {
            return Float.floatToIntBits(number);
        }
        if (box instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return box instanceof Character letter ? letter : ((Number) box).longValue();
    }

    /** The type is a JVM descriptor, such as {@code I}. */
    public static Object box(char type, long bits) {
        return switch (type) {
            case 'Z' -> bits != 0;
            case 'B' -> (byte) bits;
            case 'C' -> (char) bits;
            case 'S' -> (short) bits;
            case 'I' -> (int) bits;
            case 'F' -> Float.intBitsToFloat((int) bits);
            case 'D' -> Double.longBitsToDouble(bits);
            default -> bits;
        };
    }

    /** Reads an array of any primitive type. */
    public static long get(Object array, int index) {
        if (array instanceof long[] longs) {
            return longs[index];
        }
        if (array instanceof int[] ints) {
            return ints[index];
        }
        if (array instanceof double[] doubles) {
            return Double.doubleToLongBits(doubles[index]);
        }
        if (array instanceof float[] floats) {
            return Float.floatToIntBits(floats[index]);
        }
        if (array instanceof byte[] bytes) {
            return bytes[index];
        }
        if (array instanceof char[] chars) {
            return chars[index];
        }
        return array instanceof short[] shorts ? shorts[index] : ((boolean[]) array)[index] ? 1 : 0;
    }

    static void set(Object array, int index, long bits) {
        if (array instanceof long[] longs) {
            longs[index] = bits;
        } else if (array instanceof int[] ints) {
            ints[index] = (int) bits;
        } else if (array instanceof double[] doubles) {
            doubles[index] = Double.longBitsToDouble(bits);
        } else if (array instanceof float[] floats) {
            floats[index] = Float.intBitsToFloat((int) bits);
        } else if (array instanceof byte[] bytes) {
            bytes[index] = (byte) bits;
        } else if (array instanceof char[] chars) {
            chars[index] = (char) bits;
        } else if (array instanceof short[] shorts) {
            shorts[index] = (short) bits;
        } else {
            ((boolean[]) array)[index] = bits != 0;
        }
    }

    /** The first index from this one on at which two arrays of one type and length differ, or -1. */
    public static int mismatch(Object a, Object b, int from) {
        int to = Array.getLength(a);
        int found;
        if (a instanceof int[] ints) {
            found = Arrays.mismatch(ints, from, to, (int[]) b, from, to);
        } else if (a instanceof double[] doubles) {
            found = Arrays.mismatch(doubles, from, to, (double[]) b, from, to);
        } else if (a instanceof float[] floats) {
            found = Arrays.mismatch(floats, from, to, (float[]) b, from, to);
        } else if (a instanceof boolean[] flags) {
            found = Arrays.mismatch(flags, from, to, (boolean[]) b, from, to);
        } else if (a instanceof byte[] bytes) {
            found = Arrays.mismatch(bytes, from, to, (byte[]) b, from, to);
        } else if (a instanceof char[] chars) {
            found = Arrays.mismatch(chars, from, to, (char[]) b, from, to);
        } else if (a instanceof short[] shorts) {
            found = Arrays.mismatch(shorts, from, to, (short[]) b, from, to);
        } else {
            found = Arrays.mismatch((long[]) a, from, to, (long[]) b, from, to);
        }
        return found < 0 ? -1 : from + found;
    }

    public static Object copyOf(Object array) {
        if (array instanceof long[] fields) {
            return fields.clone();
        }
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }

    public static long bytesOf(Object array) {
        if (array instanceof long[] fields) {
            return (long) Long.BYTES * fields.length;
        }
        int each = switch (array.getClass().getName().charAt(1)) {
            case 'Z', 'B' -> Byte.BYTES;
            case 'C', 'S' -> Short.BYTES;
            case 'I', 'F' -> Integer.BYTES;
            default -> Long.BYTES;
        };
        return (long) each * Array.getLength(array);
    }
}
