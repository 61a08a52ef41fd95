package dev.fermata.runtime.game;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What a running game has of one kind of file: each as it was first read, unless a hand edit has changed it by now. */
final class GameContents<T> {
    private record Parsed<T>(Value content, T result) {}

    private final World world;
    private final Function<String, T> unchanged;
    private final BiFunction<String, Value, T> parse;
    private final Map<String, Parsed<T>> parsed = new HashMap<>();

    /** Both functions are given a file's path, and the second also the content that an edit has given that file. */
    GameContents(World world, Function<String, T> unchanged, BiFunction<String, Value, T> parse) {
        this.world = world;
        this.unchanged = unchanged;
        this.parse = parse;
    }

    /** Contents that are empty where they are invalid. A recording's edits come from a file, so they may hold anything. */
    static <T> GameContents<Optional<T>> optional(
            World world, Function<String, Optional<T>> unchanged, Function<Value, T> parse) {
        return new GameContents<>(world, unchanged, (file, content) -> {
            try {
                return Optional.of(parse.apply(content));
            } catch (BadValue invalid) {
                return Optional.empty();
            }
        });
    }

    /** It is the same object until the content changes. */
    T get(String file) {
        Value content = world.global(Components.CHANGED_FILES).byFile().get(file);
        if (content == null) {
            return unchanged.apply(file);
        }
        Parsed<T> known = parsed.get(file);
        if (known == null || known.content() != content) {
            // A rewind gives an equal content, which needs no parsing.
            T result = known != null && known.content().equals(content) ? known.result() : parse.apply(file, content);
            known = new Parsed<>(content, result);
            parsed.put(file, known);
        }
        return known.result();
    }
}
