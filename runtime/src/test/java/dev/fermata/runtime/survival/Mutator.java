package dev.fermata.runtime.survival;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages JSON, XML or a command. Most changes keep the syntax, so that they reach the code behind the parser. */
final class Mutator {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]+");
    private static final Pattern VALUE = Pattern.compile("(?<=: )(\\{[^{}]*}|\\[[^\\[\\]]*]|\"[^\"]*\"|[-\\w.]+)");
    private static final Pattern MEMBER = Pattern.compile(
            "\"\\w+\": (\\{[^{}]*}|\\[[^\\[\\]]*]|\"[^\"]*\"|[-\\w.]+),?| \\w+=\"[^\"]*\"|<[^<>]*/>|\\{[^{}]*},");
    private static final Pattern CHARACTER = Pattern.compile("(?s).");

    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "0.5",
            "-0.0",
            "255",
            "4097",
            "65536",
            "1048576",
            "2147483647",
            "-2147483648",
            "4294967295",
            "9223372036854775807",
            "99999999999999999999",
            "1e-320",
            "1e11",
            "1e308",
            "-1e308",
            "1e999");
    private static final List<String> TEXTS = List.of(
            "\"\"",
            "\" \"",
            "\".\"",
            "\"NaN\"",
            "\"-Infinity\"",
            "\"#\"",
            "\"@entity\"",
            "\"a\\u0000b\"",
            "\"\\ud800\"",
            "\"<&>\\n\"",
            "\"place\"",
            "\"scripts\"",
            "\"unknown\"",
            "\"prefabs\"",
            "\"clock\"",
            "\"" + "long".repeat(100) + "\"");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "[]",
            "{}",
            "[[]]",
            "[{}]",
            "[null]",
            "\"\"",
            "0",
            "{\"@entity\": \"\"}",
            "{\"@entity\": \"hero\"}");
    private static final List<String> SYMBOLS = List.of(
            "", "\"", "'", "\\", "{", "]", "(", ")", "<", "&", ".", "/", ";", ":", "@", "#", " ", "\n", "\0", "é");

    private final RandomGenerator random;

    Mutator(long seed) {
        random = new SplittableRandom(seed);
    }

    String mutate(String text) {
        String damaged = text;
        for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
            damaged = once(damaged);
        }
        return damaged;
    }

    <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }

    private String once(String text) {
        return switch (random.nextInt(16)) {
            case 0, 1, 2, 3, 4 -> replace(text, NUMBER, pick(NUMBERS));
            case 5 -> replace(text, QUOTED, pick(TEXTS));
            case 6, 7 -> replace(text, QUOTED, any(text, QUOTED));
            case 8 -> replace(text, WORD, any(text, WORD));
            case 9 -> replace(text, VALUE, pick(VALUES));
            case 10 -> replace(text, VALUE, any(text, VALUE));
            case 11, 12 -> replace(text, MEMBER, "");
            case 13 -> replace(text, MEMBER, any(text, MEMBER));
            case 14 -> replace(text, CHARACTER, pick(SYMBOLS));
            default -> random.nextInt(4) == 0 ? text.substring(0, random.nextInt(text.length() + 1)) : text;
        };
    }

    private String any(String text, Pattern kind) {
        List<String> found = new ArrayList<>(
                kind.matcher(text).results().map(MatchResult::group).toList());
        found.add("");
        return pick(found);
    }

    private String replace(String text, Pattern kind, String with) {
        List<MatchResult> found = kind.matcher(text).results().toList();
        if (found.isEmpty()) {
            return text;
        }
        MatchResult chosen = pick(found);
        return text.substring(0, chosen.start()) + with + text.substring(chosen.end());
    }
}
