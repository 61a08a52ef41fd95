package dev.fermata.runtime.play;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.Resimulator;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Simulates frames of a play again in a {@link GameCopy}, for the history. */
final class CopyResimulator implements Resimulator {
    private final ReusedCopy reused;
    private final Function<FrameRange, RerunInputs> source;
    private @Nullable GameCopy copy;
    private @Nullable RerunInputs inputs;

    CopyResimulator(GameServices services, Function<FrameRange, RerunInputs> source) {
        reused = new ReusedCopy(() -> services);
        this.source = source;
    }

    @Override
    public World begin(Snapshot state, FrameRange frames) {
        inputs = source.apply(frames);
        copy = reused.restore(state, inputs.build(), inputs.transients());
        return copy.editable().world();
    }

    @Override
    public void simulate(long frame) {
        requireNonNull(inputs).simulate(requireNonNull(copy), frame);
    }

    @Override
    public void end() {
        inputs = null;
        reused.discardWrites();
    }
}
