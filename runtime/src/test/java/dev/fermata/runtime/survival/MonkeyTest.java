package dev.fermata.runtime.survival;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dfermata.actions=N} makes a long run, and {@code -Dfermata.seed=N} starts at that seed. */
class MonkeyTest {
    /** Enough for deep undo stacks and long plays, and few enough to follow a failure from its start. */
    static final int ACTIONS_A_SEED = 2_000;

    private static final long ACTIONS = Long.getLong("fermata.actions", 1_500);

    static LongStream seeds() {
        long first = Long.getLong("fermata.seed", 0);
        return LongStream.range(first, first + Math.max(1, ACTIONS / ACTIONS_A_SEED));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theWorldsStayConsistentWhateverIsDone(long seed, @TempDir Path project) {
        new Monkey(project, seed).run((int) Math.min(ACTIONS, ACTIONS_A_SEED));
    }
}
