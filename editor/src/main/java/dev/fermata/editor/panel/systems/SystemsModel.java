package dev.fermata.editor.panel.systems;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayEvents;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.value.EnumType;
import java.util.List;
import java.util.Locale;

/** The systems of the current play in running order, each with its state and its time per frame. */
final class SystemsModel {
    /** While the game plays, the times change only once in this many frames, so that they can be read. */
    private static final int FRAMES_PER_UPDATE = 15;

    record Row(String name, String priority, boolean switchable, boolean enabled, String state, String time) {}

    private final PlayMode playMode;
    private final Trigger changed = new Trigger();
    private long shownPeriod;

    SystemsModel(PlayMode playMode, Updates updates) {
        this.playMode = playMode;
        PlayEvents events = playMode.events();
        Updates.Update update =
                updates.add(changed::emit).on(playMode.activeWorld().switched(), events.reloaded, events.inputChanged);
        updates.listen(playMode.loop().stateChanged(), state -> {
            long period = state.frame() / FRAMES_PER_UPDATE;
            if (state.mode() != LoopState.Mode.PLAYING || period != shownPeriod) {
                shownPeriod = period;
                update.request();
            }
        });
    }

    Trigger changed() {
        return changed;
    }

    /** There are no rows while editing. */
    List<Row> rows() {
        return playMode.current().stream()
                .flatMap(play -> play.simulation().systems().stream().map(system -> row(play, system)))
                .toList();
    }

    /** The switch takes effect in the next frame, and is recorded like input. */
    void setEnabled(String system, boolean enabled) {
        playMode.current()
                .ifPresent(play -> playMode.input().send(play.simulation().switchFor(system, enabled)));
    }

    private static Row row(Play play, EngineSystem system) {
        return new Row(
                system.name(),
                Texts.sentenceCase(EnumType.nameOf(system.priority())),
                system.canBeDisabled(),
                play.isEnabled(system),
                state(play, system),
                String.format(Locale.ROOT, "%.2f ms", play.simulation().millisecondsOf(system)));
    }

    private static String state(Play play, EngineSystem system) {
        if (!play.isEnabled(system)) {
            return "Disabled";
        }
        if (play.editable().world().global(GamePause.NOW).isPaused() && !system.runsInGamePause()) {
            return "Game paused";
        }
        return system.canBeDisabled() ? "Enabled" : "Always on";
    }
}
