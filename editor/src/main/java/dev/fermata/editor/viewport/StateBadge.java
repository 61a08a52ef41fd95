package dev.fermata.editor.viewport;

import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.TakeEditor;
import dev.fermata.runtime.report.Message;
import java.util.Optional;
import javafx.scene.control.Label;

/** A label over the viewport that says why the game is paused, or runs in an unusual way. */
final class StateBadge extends Label {
    /** A few slow pulses, as when the JVM warms up, aren't worth a badge. */
    private static final int SLOW_PULSES = 20;

    private final PlayMode playMode;

    private int slowPulses;

    StateBadge(PlayMode playMode) {
        this.playMode = playMode;

        setId("badge");
        setWrapText(true);
        getStyleClass().add("badge");
    }

    /** Call this in every pulse, since it counts the slow ones. The failure is what has cut the ghost path short. */
    void refresh(Optional<Message> ghostFailure) {
        LoopState state = playMode.loop().state();
        slowPulses = Math.max(0, Math.min(slowPulses + (state.behind() ? 1 : -1), 2 * SLOW_PULSES));
        setText(playMode.current()
                .map(play -> describe(play, state, ghostFailure))
                .orElse(
                        state.busy() && playMode.document().project().scripts().isCompiling()
                                ? "Compiling scripts…"
                                : ""));
        setVisible(!getText().isEmpty());
    }

    private String describe(Play play, LoopState state, Optional<Message> ghostFailure) {
        long ahead = play.take().end() - state.frame();
        boolean gamePaused = play.editable().world().global(GamePause.NOW).isPaused();
        if (state.mode() == LoopState.Mode.PLAYING) {
            return play.isRetaking()
                    ? describeRetake(play.takeEditor(), ahead)
                    : slowPulses > SLOW_PULSES
                            ? "Running slow: frames take too long for this speed"
                            : gamePaused ? "The game has paused itself; frames go on" : "";
        }
        if (play.queries().steps().view().isPresent()) {
            return "Inside frame " + state.frame() + ": "
                    + play.queries().steps().describePosition()
                    + "\nThis is a view on a copy. An edit is made at the frame's end.";
        }
        return "Paused at frame " + state.frame() + (gamePaused ? ", in the game's own pause" : "")
                + (ahead > 0 ? ", " + Texts.count(ahead, "frame", "frames") + " before the end of the take" : "")
                + state.reason()
                        .lines()
                        .findFirst()
                        .map(reason -> ": " + reason)
                        .orElse("")
                + ghostFailure
                        .map(failure -> "\nThe ghost path ends at " + failure.text())
                        .orElse("");
    }

    private static String describeRetake(TakeEditor take, long ahead) {
        return take.loop()
                .map(frames -> "Looping " + frames)
                .orElse(take.overdubbed()
                                .map(action -> "Playing " + action + " anew")
                                .orElse("Retake") + ", " + Texts.count(ahead, "frame", "frames") + " to go");
    }
}
