package dev.fermata.editor.viewport;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.LoopState.Mode;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/**
 * The play controls in the viewport's toolbar. They know nothing of the engine: they emit their signals, which the
 * loop connects to, and show the state that they are told.
 */
public final class PlayControls extends HBox {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private final MenuButton speed;
    private LoopState state;

    /** {@code beforeSwitch} runs just before a play is asked to start, resume or stop. */
    public PlayControls(LoopSignals signals, Actions actions, LoopState initial, Runnable beforeSwitch) {
        state = initial;
        Runnable play = () -> {
            beforeSwitch.run();
            signals.play.emit();
        };
        Runnable stop = () -> {
            beforeSwitch.run();
            signals.stop.emit();
        };
        actions.bind(PlayActions.PLAY, play).checkedWhen(() -> state.mode() == Mode.PLAYING);
        actions.bind(PlayActions.PLAY_OR_STOP, () -> (inPlay() ? stop : play).run())
                .labelledBy(() -> inPlay() ? "Stop" : "Play");
        actions.bind(PlayActions.PLAY_PAUSED, () -> {
            stop.run();
            signals.pause.emit();
        });
        actions.bind(PlayActions.PAUSE, () -> {
                    if (state.busy()) {
                        signals.cancel.emit();
                        return;
                    }
                    if (state.mode() != Mode.PLAYING) {
                        beforeSwitch.run();
                    }
                    signals.togglePause.emit();
                })
                .checkedWhen(() -> state.mode() == Mode.PAUSED);
        actions.bind(PlayActions.STEP, signals.step::emit);
        actions.bind(PlayActions.STEP_BACK, () -> signals.back.emit(1L)).enabledWhen(this::inPlay);
        actions.bind(PlayActions.STOP, stop).enabledWhen(this::inPlay);
        actions.bind(
                PlayActions.SLOWER,
                () -> SPEEDS.stream()
                        .filter(each -> each < state.speed())
                        .reduce((a, b) -> b)
                        .ifPresent(signals.speed::emit));
        actions.bind(
                PlayActions.FASTER,
                () -> SPEEDS.stream()
                        .filter(each -> each > state.speed())
                        .findFirst()
                        .ifPresent(signals.speed::emit));

        HBox buttons = Widgets.styled(new HBox(), "transport-buttons");
        Stream.of(PlayActions.PLAY, PlayActions.PAUSE, PlayActions.STEP_BACK, PlayActions.STEP, PlayActions.STOP)
                .map(actions::button)
                .forEach(buttons.getChildren()::add);
        speed = Widgets.menuButton(
                "",
                () -> SPEEDS.stream()
                        .map(each -> Widgets.item(times(each), () -> signals.speed.emit(each)))
                        .toList());
        speed.setId("speed");
        Focus.byTabOnly(speed);
        actions.showKeys(() -> Widgets.setTooltip(
                speed,
                "Speed  (" + actions.shortcut(PlayActions.SLOWER) + " slower, " + actions.shortcut(PlayActions.FASTER)
                        + " faster)"));
        getChildren().addAll(buttons, speed);
        getStyleClass().add("transport");
        setMinWidth(USE_PREF_SIZE);
        show(initial);
    }

    public void show(LoopState state) {
        this.state = state;
        speed.setText(times(state.speed()));
    }

    private boolean inPlay() {
        return state.mode() != Mode.EDITING;
    }

    private static String times(double speed) {
        return JsonWriter.number(speed) + "x";
    }
}
