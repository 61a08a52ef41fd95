package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.report.Message;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Adds a message to the timeline where a running game was paused. */
final class PauseLogger implements Consumer<LoopState> {
    private final Supplier<Optional<Play>> current;
    private LoopState.Mode before = LoopState.Mode.EDITING;

    PauseLogger(Supplier<Optional<Play>> current) {
        this.current = current;
    }

    @Override
    public void accept(LoopState state) {
        if (before == LoopState.Mode.PLAYING && state.mode() == LoopState.Mode.PAUSED) {
            current.get()
                    .ifPresent(play ->
                            play.take().addMessage(play.history().last(), Message.of(Message.Level.PAUSE, "paused")));
        }
        before = state.mode();
    }
}
