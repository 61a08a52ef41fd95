package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.take.Press;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Binds the actions that edit a take, and asks the questions that some of them need. */
record InputCommands(
        PlayMode playMode,
        TimelineModel timeline,
        PressEditorModel presses,
        FrameEditorModel frames,
        Dialogs dialogs,
        Navigation navigation) {
    void bind(Actions actions) {
        bindPresses(actions);
        bindFrames(actions);
        actions.bind(InputActions.OVERDUB, this::askOverdub).enabledWhen(timeline::canRetake);
        actions.bind(InputActions.MARKER, this::askMarker).enabledWhen(frames::hasPlay);
        actions.bind(InputActions.REMOVE_MARKER, () -> frames.setMarker(frames.playhead(), Optional.empty()))
                .enabledWhen(() -> frames.markerAtPlayhead().isPresent());
        actions.bind(InputActions.PREVIOUS_MARKER, () -> frames.goToMarker(false))
                .enabledWhen(() -> frames.nextMarker(false).isPresent());
        actions.bind(InputActions.NEXT_MARKER, () -> frames.goToMarker(true))
                .enabledWhen(() -> frames.nextMarker(true).isPresent());
    }

    private void bindPresses(Actions actions) {
        BooleanSupplier hasLane = () -> presses.lane().isPresent();
        actions.bind(InputActions.DRAW, presses::draw).enabledWhen(hasLane);
        actions.bind(InputActions.ERASE, presses::erase).enabledWhen(presses::canErase);
        bindChange(actions, InputActions.EARLIER, press -> press.movedBy(-1));
        bindChange(actions, InputActions.LATER, press -> press.movedBy(1));
        bindChange(actions, InputActions.SHORTEN, press -> press.endingAt(press.last() - 1));
        bindChange(actions, InputActions.LENGTHEN, press -> press.endingAt(press.last() + 1));
        bindChange(actions, InputActions.START_EARLIER, press -> press.startingAt(press.first() - 1));
        bindChange(actions, InputActions.START_LATER, press -> press.startingAt(press.first() + 1));
        actions.bind(InputActions.PREVIOUS_PRESS, () -> presses.selectNeighbour(false))
                .enabledWhen(hasLane);
        actions.bind(InputActions.NEXT_PRESS, () -> presses.selectNeighbour(true))
                .enabledWhen(hasLane);
        actions.bind(InputActions.LANE_ABOVE, () -> presses.moveLane(-1)).enabledWhen(presses::isEditing);
        actions.bind(InputActions.LANE_BELOW, () -> presses.moveLane(1)).enabledWhen(presses::isEditing);
        actions.bind(InputActions.DESELECT, presses::escape).enabledWhen(presses::canEscape);
    }

    private void bindChange(Actions actions, ActionId id, UnaryOperator<Press> change) {
        actions.bind(id, () -> presses.change(id.label(), change))
                .enabledWhen(() -> presses.selected().isPresent());
    }

    private void bindFrames(Actions actions) {
        BooleanSupplier hasFrames = () -> frames.selected().isPresent();
        actions.bind(InputActions.INSERT_FRAMES, frames::insert).enabledWhen(frames::hasPlay);
        actions.bind(InputActions.DELETE_FRAMES, frames::delete).enabledWhen(hasFrames);
        actions.bind(InputActions.CUT_FRAMES, frames::cut).enabledWhen(hasFrames);
        actions.bind(InputActions.COPY_FRAMES, frames::copy).enabledWhen(hasFrames);
        actions.bind(InputActions.PASTE_FRAMES, () -> frames.paste(false)).enabledWhen(frames::canPaste);
        actions.bind(InputActions.PASTE_OVER, () -> frames.paste(true)).enabledWhen(frames::canPaste);
        actions.bind(InputActions.SELECT_EARLIER, () -> frames.extendSelection(-1))
                .enabledWhen(frames::hasPlay);
        actions.bind(InputActions.SELECT_LATER, () -> frames.extendSelection(1)).enabledWhen(frames::hasPlay);
        actions.bind(InputActions.LOOP, frames::toggleLoop)
                .enabledWhen(() -> hasFrames.getAsBoolean() || frames.loop().isPresent())
                .checkedWhen(() -> frames.loop().isPresent());
    }

    private void askOverdub() {
        playMode.signals().pause.emit();
        ComboBox<String> action = new ComboBox<>(FXCollections.observableArrayList(timeline.allActions()));
        action.setId("overdub-action");
        action.setValue(presses.lane().orElse(timeline.allActions().get(0)));
        dialogs.form(
                "Play one action anew",
                new VBox(
                        8,
                        new Label("The action that you play"),
                        action,
                        Widgets.hint("The game plays on from here in a new take. All other input is as recorded.")),
                "Play",
                () -> {
                    playMode.current().ifPresent(play -> play.takeEditor().overdub(action.getValue()));
                    // The sheet gives the focus back as it closes.
                    Platform.runLater(navigation.focusViewport::emit);
                });
    }

    private void askMarker() {
        playMode.signals().pause.emit();
        long frame = frames.playhead();
        TextField note = new TextField(frames.markerAtPlayhead().orElse(""));
        note.setId("marker-note");
        note.setPrefColumnCount(28);
        dialogs.form("Marker at frame " + frame, new VBox(8, new Label("Note"), note), "Set", () -> {
            if (frames.hasPlay()) {
                frames.setMarker(frame, Optional.of(note.getText().strip()));
            }
        });
    }
}
