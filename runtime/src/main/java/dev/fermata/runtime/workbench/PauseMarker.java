package dev.fermata.runtime.workbench;

import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.report.Message;
import java.util.function.Consumer;

/** Marks on the timeline where a running game was paused. */
final class PauseMarker implements Consumer<LoopState> {
    private final PlayMode playMode;
    private LoopState.Mode before = LoopState.Mode.EDITING;

    PauseMarker(PlayMode playMode) {
        this.playMode = playMode;
    }

    @Override
    public void accept(LoopState state) {
        if (before == LoopState.Mode.PLAYING && state.mode() == LoopState.Mode.PAUSED) {
            playMode.current()
                    .ifPresent(
                            play -> play.take().mark(play.history().last(), Message.of(Message.Level.PAUSE, "paused")));
        }
        before = state.mode();
    }
}
