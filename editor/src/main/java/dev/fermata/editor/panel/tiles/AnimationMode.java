package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.tiles.TileInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Sets up a tile's animation, with a preview that plays. */
final class AnimationMode implements TilesetMode {
    private static final double PREVIEW = 96;
    private static final double THUMBNAIL = 32;

    private final TileControls make;
    private final TileAnimationModel animation;
    private final SheetTool tool;
    private final Canvas preview = new Canvas(PREVIEW, PREVIEW);
    private Optional<Integer> previewed = Optional.empty();

    AnimationMode(TileControls make, Updates updates) {
        this.make = make;
        animation = new TileAnimationModel(make.model());
        tool = animation.tool();
        updates.eachPulse(now -> {
            if (preview.getScene() != null && !animation.shownAt(now / 1e9).equals(previewed)) {
                previewed = animation.shownAt(now / 1e9);
                previewed.ifPresent(id -> make.draw(preview, id));
            }
        });
    }

    @Override
    public ActionId action() {
        return TilesetActions.ANIMATION_MODE;
    }

    @Override
    public SheetTool tool() {
        return tool;
    }

    @Override
    public String help() {
        return "Drag across frames to animate the first of them. Or click a tile, and then its frames with Shift."
                + " A right click removes an animation.";
    }

    @Override
    public List<Node> controls() {
        previewed = Optional.empty();
        List<Node> controls = new ArrayList<>();
        make.model()
                .current()
                .ifPresent(tile ->
                        controls.addAll(List.of(Widgets.label("Tile " + tile.id(), "section-title"), preview)));
        List<Integer> chosen = make.model().chosen();
        if (chosen.size() > 1) {
            controls.add(make.chip(
                    "Use the " + chosen.size() + " chosen tiles",
                    "Animate the first tile through all the chosen ones",
                    false,
                    () -> animation.animateThrough(chosen)));
        }
        if (!animation.frames().isEmpty()) {
            ValueField all = make.field("all-frame-times", "", typed -> {
                animation.setAllMilliseconds(typed);
                return "";
            });
            all.setPromptText("Set all frames");
            VBox rows = new VBox(3);
            IntStream.range(0, animation.frames().size())
                    .forEach(index -> rows.getChildren().add(row(index)));
            controls.addAll(List.of(TileControls.titled("Frames, in milliseconds", rows), all));
        }
        return controls;
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        List<TileInfo.Shown> frames = animation.frames();
        String places = IntStream.range(0, frames.size())
                .filter(index -> frames.get(index).tile() == id)
                .mapToObj(index -> String.valueOf(index + 1))
                .collect(Collectors.joining(","));
        if (!sheet.info(id).frames().isEmpty()) {
            Vec2 corner = new Vec2(sheet.box(id).x() + 3, sheet.box(id).y() + 3);
            sheet.fill(new Rect(corner.x() - 2, corner.y() - 2, 13, 14), javafx.scene.paint.Color.gray(0, 0.7));
            sheet.shape(List.of(corner, corner.plus(new Vec2(9, 5)), corner.plus(new Vec2(0, 10))), Theme.PLAYING);
        }
        if (!places.isEmpty()) {
            sheet.caption(id, places);
        }
    }

    @Override
    public void paintOver(SheetGraphics sheet, Optional<SheetTool.Point> pointer) {
        make.model().current().ifPresent(tile -> sheet.outline(sheet.box(tile.id()), Theme.ACCENT.brighter()));
    }

    private Node row(int index) {
        Canvas picture = new Canvas(THUMBNAIL, THUMBNAIL);
        make.draw(picture, animation.frames().get(index).tile());
        Supplier<String> time =
                () -> Texts.milliseconds(animation.frames().get(index).seconds());
        ValueField field = make.field("frame-time-" + index, time.get(), typed -> {
            animation.setMilliseconds(index, typed);
            return time.get();
        });
        Button earlier = make.icon(MaterialDesignA.ARROW_UP, "Move the frame up", () -> animation.move(index, -1));
        Button later = make.icon(MaterialDesignA.ARROW_DOWN, "Move the frame down", () -> animation.move(index, 1));
        earlier.setDisable(index == 0);
        later.setDisable(index == animation.frames().size() - 1);
        Button delete = make.icon(MaterialDesignC.CLOSE, "Delete the frame", () -> animation.remove(index));
        return Widgets.styled(new HBox(picture, field, earlier, later, delete), "cells");
    }
}
