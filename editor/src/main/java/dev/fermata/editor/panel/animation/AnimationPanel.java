package dev.fermata.editor.panel.animation;

import dev.fermata.api.Clip;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Shortcuts;
import dev.fermata.runtime.value.JsonWriter;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The clip's settings and its frame strip, between the preview and the sheet's cells. */
final class AnimationPanel extends StackPane {
    private final AnimationModel model;
    private final FrameStrip strip;
    private final CellPalette palette;
    private final ComboBox<String> clips = new ComboBox<>();
    private final ValueField name;
    private final ValueField rate;
    private final CheckBox loop = new CheckBox("Loop");
    private final ValueField duration;
    private final ValueField events;
    private final Label origin = Widgets.label("", "note");
    private final Label position = Widgets.label("", "note");
    private final Label empty = Widgets.hint("Select one entity with a sprite to animate it.");
    private final ScrollPane content;
    private boolean refreshing;

    AnimationPanel(AnimationModel model, ClipPreview screen, FrameStrip strip, CellPalette palette, Actions actions) {
        this.model = model;
        this.strip = strip;
        this.palette = palette;
        name = field("clip-name", "The clip's name", 96, model::rename);
        rate = field("clip-rate", "Frames a second, for those without a duration of their own", 44, model::setRate);
        duration = field(
                "frame-duration", "The frame's milliseconds; empty to go by the clip's rate", 56, model::setDuration);
        events = field(
                "frame-events", "Names that scripts hear at this frame, with commas between", 120, model::setEvents);
        events.setPromptText("Events");
        loop.setId("clip-loop");
        loop.setMinWidth(USE_PREF_SIZE);
        loop.setOnAction(event -> model.setLoop(loop.isSelected()));
        clips.setId("clips");
        clips.setPrefWidth(110);
        clips.setPromptText("No clip");
        clips.setAccessibleText("Clip");
        clips.getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (!refreshing && index.intValue() >= 0) {
                model.choose(index.intValue());
            }
        });
        VBox preview = Widgets.styled(
                new VBox(
                        Widgets.growing(screen),
                        row(
                                actions.button(AnimationActions.PREVIEW),
                                actions.button(AnimationActions.ONION_SKIN),
                                Widgets.spacer(),
                                position)),
                "clip-screen");
        VBox middle = new VBox(
                4,
                row(
                        clips,
                        actions.button(AnimationActions.ADD_CLIP),
                        actions.button(AnimationActions.DUPLICATE_CLIP),
                        actions.button(AnimationActions.DELETE_CLIP),
                        actions.button(AnimationActions.PLAY_CLIP),
                        name,
                        rate,
                        unit("fps"),
                        loop),
                Widgets.growing(strip),
                row(
                        duration,
                        unit("ms"),
                        events,
                        actions.button(AnimationActions.DUPLICATE_FRAME),
                        actions.button(AnimationActions.DELETE_FRAME),
                        origin));
        clips.setMinWidth(80);
        origin.setMinWidth(0);
        content = Widgets.scrollingWhenCramped(
                Widgets.styled(new HBox(preview, Widgets.growing(middle), palette), "animation"));
        getChildren().addAll(empty, content);
        // What is being typed belongs to the frame that is chosen now, and the press may choose another.
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (getScene().getFocusOwner() instanceof ValueField typing
                    && !(event.getTarget() instanceof Node target && Focus.isWithin(target, typing))) {
                typing.commit();
            }
        });
        Shortcuts.setApartFromSelection(this);
    }

    void show() {
        content.setVisible(!model.image().isEmpty());
        empty.setVisible(model.image().isEmpty());
        Optional<Clip> clip = model.clip();
        refreshing = true;
        if (!model.names().equals(clips.getItems())) {
            clips.getItems().setAll(model.names());
        }
        clips.getSelectionModel().select(clip.isPresent() ? model.chosen() : -1);
        refreshing = false;
        Stream.of(clips, name, rate, loop).forEach(control -> control.setDisable(clip.isEmpty()));
        name.show(clip.map(Clip::name).orElse(""));
        rate.show(clip.map(each -> JsonWriter.number(each.rate())).orElse(""));
        loop.setSelected(clip.map(Clip::loop).orElse(false));
        origin.setText(
                !model.isTag()
                        ? ""
                        : model.isOwn()
                                ? "Delete this copy to follow the file."
                                : "From the file; an edit makes a copy.");

        Optional<ClipFrame> frame = model.frames().stream().skip(model.frame()).findFirst();
        Stream.of(duration, events).forEach(control -> control.setDisable(frame.isEmpty()));
        duration.show(frame.filter(each -> each.seconds() > 0)
                .map(each -> Texts.milliseconds(each.seconds()))
                .orElse(""));
        duration.setPromptText(
                clip.map(each -> String.valueOf(Math.round(1000 / each.rate()))).orElse(""));
        events.show(frame.map(each -> String.join(", ", each.events())).orElse(""));
        strip.show();
        palette.show();
    }

    void showPosition(int frame) {
        position.setText(
                model.hasFrames()
                        ? (frame + 1) + " / "
                                + model.clip().orElseThrow().frames().size()
                        : "");
    }

    private static ValueField field(String id, String hint, double width, Consumer<String> commit) {
        ValueField field = new ValueField(commit);
        field.setId(id);
        field.setPrefWidth(width);
        field.setMinWidth(40);
        Widgets.setTooltip(field, hint);
        return field;
    }

    private static Label unit(String text) {
        Label label = Widgets.label(text, "note");
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private static HBox row(Node... nodes) {
        return Widgets.styled(new HBox(nodes), "clip-row");
    }
}
