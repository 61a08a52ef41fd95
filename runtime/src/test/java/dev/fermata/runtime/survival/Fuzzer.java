package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.function.Consumer;

/** Feeds mutated texts to a reader, which must accept each or refuse it with {@link BadInput}. */
final class Fuzzer {
    static final int MUTATIONS = Integer.getInteger("fermata.mutations", 60);

    private Fuzzer() {}

    /** The use gets the file as it is first. */
    static void file(Path file, Consumer<Path> use) {
        use.accept(file);
        texts(List.of(TextFile.read(file)), MUTATIONS, text -> {
            write(file, text);
            use.accept(file);
        });
    }

    /** It goes on after a fault, and reports the first of each kind. */
    static void texts(List<String> originals, int count, Consumer<String> use) {
        Map<String, AssertionError> faults = new LinkedHashMap<>();
        long first = Long.getLong("fermata.seed", 0);
        int accepted = 0;
        for (long seed = first; seed < first + count; seed++) {
            Mutator mutator = new Mutator(seed);
            String original = mutator.pick(originals);
            String text = mutator.mutate(original);
            try {
                use.accept(text);
                accepted++;
            } catch (BadInput refused) {
                assertThat(refused.problem().text())
                        .as("the refusal of seed %d", seed)
                        .isNotBlank()
                        .doesNotContain("Exception");
            } catch (RuntimeException | AssertionError | StackOverflowError fault) {
                List<String> changed = text.lines()
                        .filter(line -> original.lines().noneMatch(line::equals))
                        .toList();
                AssertionError report =
                        new AssertionError("with seed " + seed + ", whose new lines are " + changed, fault);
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

    private static String kind(Throwable fault) {
        return fault.getClass()
                + Arrays.stream(fault.getStackTrace()).limit(5).toList().toString();
    }

    /** Not by a safe save, which waits for the disk. */
    static void write(Path file, String text) {
        try {
            Files.write(file, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
