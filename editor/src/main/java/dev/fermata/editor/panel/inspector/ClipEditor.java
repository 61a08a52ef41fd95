package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Clip;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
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

/** An animation clip: its name and rate, its frames as pictures, and a preview that runs while its button is on. */
final class ClipEditor implements ValueEditor {
    private static final int THUMBNAIL = 28;
    private static final int PREVIEW = 56;
    private static final String FRAMES = "frames";

    private final Session session;
    private final RecordType type;
    private final ValueBinding frames;
    private final RecordEditor rest;
    private final FlowPane strip = new FlowPane(2, 2);
    private final Button add;
    private final ImageView preview = new ImageView();
    private final Button play = Widgets.styled(
            Widgets.iconButton(MaterialDesignP.PLAY, "Preview the clip", this::togglePreview), "preview-clip");
    private final Timeline ticker = new Timeline();
    private final Changed changed = new Changed();
    private final VBox box;
    private Clip clip = Clip.of("", List.of());
    private int shownFrame;

    ClipEditor(RecordType type, ValueBinding binding, Session session) {
        this.session = session;
        this.type = type;
        frames = binding.member(FRAMES, type.blank());
        rest = new RecordEditor(type, field -> !field.name().equals(FRAMES), binding, session);
        add = Widgets.styled(
                Widgets.iconButton(MaterialDesignP.PLUS, "Add frames from the sprite's sheet", this::chooseFrames),
                "add-frame");
        ticker.setCycleCount(Timeline.INDEFINITE);
        strip.setPrefWrapLength(0);
        StackPane screen = Widgets.styled(new StackPane(preview, play), "clip-preview");
        StackPane.setAlignment(play, Pos.BOTTOM_RIGHT);
        box = Widgets.styled(new VBox(rest.node(), new HBox(6, screen, Widgets.growing(strip))), "lines", "clip");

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
        rest.show(values);
        clip = values.isEmpty() || values.get(0) == Value.NONE
                ? clip
                : (Clip) type.toJava(values.get(0), null, References.NONE);
        if (changed.since(clip, image(), session.bench().images().revision())) {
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
                        session,
                        image(),
                        cell -> frames.change(old -> ListEditor.changed(old, items -> items.add(cell))),
                        true)
                .show(add);
    }

    private void togglePreview() {
        if (ticker.getStatus() == Timeline.Status.RUNNING) {
            stopPreview();
            return;
        }
        ticker.getKeyFrames()
                .setAll(new KeyFrame(javafx.util.Duration.seconds(1 / clip.rate()), event -> advancePreview()));
        ticker.playFromStart();
        Widgets.light(play, true);
    }

    private void advancePreview() {
        if (++shownFrame == clip.frames().size() && !clip.loop()) {
            stopPreview();
        } else {
            preview.setImage(picture(shownFrame % clip.frames().size(), PREVIEW));
        }
    }

    private void stopPreview() {
        ticker.stop();
        shownFrame = 0;
        Widgets.light(play, false);
        preview.setImage(clip.frames().isEmpty() ? null : picture(0, PREVIEW));
    }

    private @Nullable Image picture(int frame, int side) {
        Asset cell = new Asset(Asset.Kind.IMAGE, image(), "", clip.frames().get(frame), FileStamp.MISSING);
        return session.context().previews().thumbnail(cell, side).orElse(null);
    }

    private String image() {
        return session.selected().stream()
                .findFirst()
                .map(entity -> entity.getOrInitial(Components.SPRITE).image())
                .orElse("");
    }
}
