package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Clip;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.stream.IntStream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits an animation clip: its name and rate, its frames as pictures, and a preview that runs while its button is on. */
final class ClipEditor implements ValueEditor {
    private static final int THUMBNAIL = 28;
    private static final int PREVIEW = 56;
    private static final String FRAMES = "frames";

    /** All that the pictures are made from. */
    private record Pictures(Clip clip, String image, long imageChanges) {}

    private final SheetCells cells;
    private final RecordType type;
    private final ValueBinding frames;
    private final RecordEditor otherFields;
    private final FlowPane strip = new FlowPane(2, 2);
    private final Button add;
    private final ImageView preview = new ImageView();
    private final Button play = Widgets.styled(
            Widgets.iconButton(MaterialDesignP.PLAY, "Preview the clip", this::togglePreview), "preview-clip");
    private final Timeline previewTimer = new Timeline();

    private final VBox box;
    private Clip clip = Clip.of("", List.of());
    private int shownFrame;
    private @Nullable Pictures pictures;

    ClipEditor(RecordType type, ValueBinding binding, ValueEditors factory) {
        cells = factory.cells();
        this.type = type;
        frames = binding.member(FRAMES, type.blank());
        otherFields = new RecordEditor(type, field -> !field.name().equals(FRAMES), binding, factory);
        add = Widgets.styled(
                Widgets.iconButton(MaterialDesignP.PLUS, "Add frames from the sprite's sheet", this::chooseFrames),
                "add-frame");
        previewTimer.setCycleCount(Timeline.INDEFINITE);
        strip.setPrefWrapLength(0);
        StackPane screen = Widgets.styled(new StackPane(preview, play), "clip-preview");
        StackPane.setAlignment(play, Pos.BOTTOM_RIGHT);
        box = Widgets.styled(
                new VBox(otherFields.node(), new HBox(6, screen, Widgets.growing(strip))), "lines", "clip");

        box.sceneProperty().subscribe(this::stopPreview);
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public boolean isWide() {
        return true;
    }

    @Override
    public void show(List<Value> values) {
        otherFields.show(values);
        clip = values.isEmpty() || values.get(0) == Value.NONE
                ? clip
                : (Clip) type.toJava(values.get(0), null, References.NONE);
        Pictures wanted = new Pictures(clip, cells.selectedImage(), cells.imageChanges());
        if (!wanted.equals(pictures)) {
            pictures = wanted;
            strip.getChildren()
                    .setAll(IntStream.range(0, clip.frames().size())
                            .mapToObj(this::frameButton)
                            .toList());
            strip.getChildren().add(add);
            play.setVisible(!clip.frames().isEmpty());
            stopPreview();
        }
    }

    private Button frameButton(int index) {
        Button button = Widgets.textButton(
                "",
                "Frame " + (index + 1) + "; click to remove it",
                () -> frames.change(old -> ListEditor.without(old, index)));
        button.setGraphic(new ImageView(picture(index, THUMBNAIL)));
        return Widgets.styled(button, "cell-choice");
    }

    private void chooseFrames() {
        new CellChooser(
                        cells,
                        cells.selectedImage(),
                        cell -> frames.change(old -> ListEditor.changed(old, items -> items.add(cell))),
                        true)
                .show(add);
    }

    private void togglePreview() {
        if (previewTimer.getStatus() == Timeline.Status.RUNNING) {
            stopPreview();
            return;
        }
        previewTimer
                .getKeyFrames()
                .setAll(new KeyFrame(javafx.util.Duration.seconds(1 / clip.rate()), event -> advancePreview()));
        previewTimer.playFromStart();
        Widgets.setHighlighted(play, true);
    }

    private void advancePreview() {
        if (++shownFrame == clip.frames().size() && !clip.loop()) {
            stopPreview();
        } else {
            preview.setImage(picture(shownFrame % clip.frames().size(), PREVIEW));
        }
    }

    private void stopPreview() {
        previewTimer.stop();
        shownFrame = 0;
        Widgets.setHighlighted(play, false);
        preview.setImage(clip.frames().isEmpty() ? null : picture(0, PREVIEW));
    }

    private @Nullable Image picture(int frame, int side) {
        return cells.picture(cells.selectedImage(), clip.frames().get(frame), side);
    }
}
