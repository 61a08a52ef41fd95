package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.MapNode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern of a Tiled world, which takes a map's position from the two numbers in its file's name. */
final class WorldPattern {
    static final int MAX_PATTERNS = 100;

    private static final int MAX_LENGTH = 500;

    /** A match may look at this many characters. That ends an expression which would backtrack for years. */
    private static final int MAX_STEPS = 100_000;

    private final MapNode source;
    private final Pattern regexp;
    private final Vec2 multiplier;

    WorldPattern(MapNode source) {
        this.source = source;
        if (source.text("regexp").length() > MAX_LENGTH) {
            throw source.error("regexp: it is longer than the limit of " + MAX_LENGTH + " characters");
        }
        try {
            // Tiled takes Python's spelling of a named group too.
            regexp = Pattern.compile(source.text("regexp").replace("(?P<", "(?<"));
        } catch (PatternSyntaxException malformed) {
            throw source.error("regexp: " + malformed.getDescription());
        }
        if (regexp.matcher("").groupCount() != 2) {
            throw source.error("regexp: it must capture two numbers, for x and y, each in ( )");
        }
        multiplier = new Vec2(source.number("multiplierX", 1), source.number("multiplierY", 1));
        if (multiplier.x() == 0 || multiplier.y() == 0) {
            throw source.error("multiplierX and multiplierY can't be 0");
        }
    }

    Vec2 size() {
        return new Vec2(
                source.number("mapWidth", Math.abs(multiplier.x())),
                source.number("mapHeight", Math.abs(multiplier.y())));
    }

    /** Empty if the name doesn't fit. */
    Optional<Vec2> positionOf(String name) {
        Matcher match = regexp.matcher(new CountedText(name));
        return match.find()
                ? Optional.of(new Vec2(number(match, 1, name) * multiplier.x(), number(match, 2, name) * multiplier.y())
                        .plus(source.point("offsetX", "offsetY")))
                : Optional.empty();
    }

    private int number(Matcher match, int group, String name) {
        try {
            return Integer.parseInt(match.group(group));
        } catch (NumberFormatException notANumber) {
            throw source.error("regexp: group " + group + " captures no whole number in \"" + name + "\"");
        }
    }

    private final class CountedText implements CharSequence {
        private final String text;
        private int steps;

        CountedText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MAX_STEPS) {
                throw source.error("regexp: matching \"" + text + "\" takes too long; simplify it");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
