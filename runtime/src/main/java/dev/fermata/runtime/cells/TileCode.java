package dev.fermata.runtime.cells;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;

/**
 * A cell's content in 32 bits: four flags, the tileset's place in its layer's list plus one, and the tile's id. 0 is an
 * empty cell. As text it is {@code .}, or as in {@code 12}, {@code 12hv} and, for the second tileset, {@code 1:12}.
 */
public final class TileCode {
    public static final int EMPTY = 0;

    public static final int FLIP_X = 1 << 31;
    public static final int FLIP_Y = 1 << 30;

    /** Swaps x and y before the flips. On a hexagonal layer it turns by 60 degrees after them instead. */
    public static final int TRANSPOSE = 1 << 29;

    /** Turns by 120 degrees, on a hexagonal layer only. */
    public static final int TURN_120 = 1 << 28;

    /** The same four bits as in Tiled's ids. */
    public static final int FLAGS = FLIP_X | FLIP_Y | TRANSPOSE | TURN_120;

    public static final int MAX_TILESETS = 255;

    private static final int ID_BITS = 20;

    public static final int MAX_ID = (1 << ID_BITS) - 1;

    /** The letter of each flag, from the highest bit down. */
    private static final String FLAG_LETTERS = "hvdr";

    private TileCode() {}

    /** A tileset or an id out of range is refused with a {@link BadValue}. */
    public static int of(int tileset, int id, int flags) {
        if (tileset < 0 || tileset >= MAX_TILESETS || id < 0 || id > MAX_ID) {
            throw new BadValue(
                    "a layer has at most " + MAX_TILESETS + " tilesets, and a tile's id goes from 0 to " + MAX_ID);
        }
        return (flags & FLAGS) | ((tileset + 1) << ID_BITS) | id;
    }

    /** The index of the tile's tileset in its layer's list, or -1 for an empty cell. */
    public static int tileset(int code) {
        return ((code & ~FLAGS) >>> ID_BITS) - 1;
    }

    public static int id(int code) {
        return code & MAX_ID;
    }

    public static String text(int code) {
        StringBuilder text = new StringBuilder();
        append(text, code);
        return text.toString();
    }

    static void append(StringBuilder text, int code) {
        if (code == EMPTY) {
            text.append('.');
            return;
        }
        if (tileset(code) != 0) {
            text.append(tileset(code)).append(':');
        }
        text.append(id(code));
        for (int i = 0; (code & FLAGS) != 0 && i < FLAG_LETTERS.length(); i++) {
            if ((code & (FLIP_X >>> i)) != 0) {
                text.append(FLAG_LETTERS.charAt(i));
            }
        }
    }

    /** Parses a part of a text. A plain id, which is the usual case, allocates nothing. */
    static int parse(String text, int from, int to) {
        int id = 0;
        for (int i = from; i < to; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || id > MAX_ID) {
                return parse(text.substring(from, to));
            }
            id = 10 * id + digit;
        }
        return of(0, id, 0);
    }

    /** The reverse of {@link #text}. It avoids regular expressions, since a large map has millions of cells. */
    public static int parse(String text) {
        if (text.equals(".")) {
            return EMPTY;
        }
        int end = text.length();
        int flags = 0;
        for (; end > 0 && FLAG_LETTERS.indexOf(text.charAt(end - 1)) >= 0; end--) {
            flags |= FLIP_X >>> FLAG_LETTERS.indexOf(text.charAt(end - 1));
        }
        int colon = text.indexOf(':');
        try {
            return of(
                    colon < 0 ? 0 : Integer.parseInt(text, 0, colon, 10),
                    Integer.parseInt(text, colon + 1, end, 10),
                    flags);
        } catch (NumberFormatException malformed) {
            throw BadValue.expected("a tile such as 12, 12hv or 1:12, or a dot for none", Value.of(text));
        }
    }
}
