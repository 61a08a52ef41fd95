package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Feeds mutated inputs to a reader, which must accept each or refuse it with {@link BadInput}. */
final class Fuzzer {
    static final int MUTATIONS = Integer.getInteger("fermata.mutations", 60);

    /** The use of one mutated input, and a description of that input. */
    private record Trial(Runnable use, Supplier<String> input) {}

    private Fuzzer() {}

    /** The use gets the file as it is first. */
    static void file(Path file, Consumer<Path> use) {
        use.accept(file);
        texts(List.of(TextFile.read(file)), MUTATIONS, text -> {
            write(file, text);
            use.accept(file);
        });
    }

    static void texts(List<String> originals, int count, Consumer<String> use) {
        trials(count, seed -> {
            Mutator mutator = new Mutator(seed);
            String original = mutator.pick(originals);
            String text = mutator.mutate(original);
            return new Trial(
                    () -> use.accept(text),
                    () -> "whose new lines are "
                            + text.lines()
                                    .filter(line -> original.lines().noneMatch(line::equals))
                                    .toList());
        });
    }

    static void bytes(Path file, int count, Function<RandomGenerator, byte[]> content, Consumer<Path> use) {
        trials(
                count,
                seed -> new Trial(
                        () -> {
                            write(file, content.apply(new SplittableRandom(seed)));
                            use.accept(file);
                        },
                        () -> "in " + Folders.name(file)));
    }

    /** It goes on after a fault, and reports the first of each kind. */
    private static void trials(int count, LongFunction<Trial> trials) {
        Map<String, AssertionError> faults = new LinkedHashMap<>();
        long first = Long.getLong("fermata.seed", 0);
        int accepted = 0;
        for (long seed = first; seed < first + count; seed++) {
            Trial trial = trials.apply(seed);
            try {
                accepted += isAccepted(trial) ? 1 : 0;
            } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError fault) {
                AssertionError report = new AssertionError(
                        "with seed " + seed + ", " + trial.input().get(), fault);
                if (faults.putIfAbsent(kind(fault), report) == null) {
                    // At once too, since a long run may be stopped before its end.
                    report.printStackTrace();
                }
            }
        }
        if (!faults.isEmpty()) {
            AssertionError all = new AssertionError(faults.size() + " kinds of fault");
            faults.values().forEach(all::addSuppressed);
            throw all;
        }
        assertThat(accepted).as("inputs that got past the reader").isPositive();
    }

    private static boolean isAccepted(Trial trial) {
        try {
            trial.use().run();
            return true;
        } catch (BadInput refused) {
            assertThat(refused.problem().text()).isNotBlank().doesNotContain("Exception");
            return false;
        }
    }

    private static String kind(Throwable fault) {
        return fault.getClass()
                + Arrays.stream(fault.getStackTrace()).limit(5).toList().toString();
    }

    static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Not by a safe save, which waits for the disk. */
    private static void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
