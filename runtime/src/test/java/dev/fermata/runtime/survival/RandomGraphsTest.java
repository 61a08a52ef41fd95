package dev.fermata.runtime.survival;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts build random graphs of objects and change them at random. No door in time may alter what they compute. */
class RandomGraphsTest {
    /** {@code -Dfermata.seeds=N} tries more, and {@code -Dfermata.firstSeed=N} others. */
    private static final int SEEDS = Integer.getInteger("fermata.seeds", 2);

    private static final int FRAMES = 80;

    @TempDir
    static Path project;

    private static Programs programs;

    @BeforeAll
    static void copySources() {
        programs = new Programs(project, "runner", "graph");
    }

    static LongStream seeds() {
        return LongStream.iterate(Long.getLong("fermata.firstSeed", 0), seed -> seed + 1)
                .limit(SEEDS);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void everyDoorAgreesWithAStraightRunAndWithPlainJava(long seed) {
        try {
            programs.check(Programs.graphs(seed), FRAMES, seed);
        } catch (Exception | AssertionError failure) {
            throw new AssertionError("with seed " + seed + ": " + failure.getMessage(), failure);
        }
    }
}
