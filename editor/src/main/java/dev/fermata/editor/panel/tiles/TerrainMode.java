package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.tiles.TerrainSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Paints terrains over the corners and sides of tiles, and lists the sets with the patterns that they lack. */
final class TerrainMode implements TilesetMode {
    private static final double PATTERN = 21;

    private final TileControls make;
    private final TerrainSetsModel model;
    private final SheetTool tool;
    private Map<Integer, List<Integer>> marks = Map.of();
    private Optional<TerrainSet> marked = Optional.empty();

    TerrainMode(TileControls make, TerrainSetsModel model) {
        this.make = make;
        this.model = model;
        tool = new PenTool(make.model(), new TerrainPen(model));
    }

    @Override
    public ActionId action() {
        return TilesetActions.TERRAIN_MODE;
    }

    @Override
    public SheetTool tool() {
        return tool;
    }

    @Override
    public String help() {
        return "Paint each part of a tile at which the terrain goes on into the next, and erase with the right button."
                + " With Shift, drag over whole tiles.";
    }

    @Override
    public List<Node> controls() {
        FlowPane sets = new FlowPane(4, 4);
        IntStream.range(0, model.sets().size())
                .forEach(index -> sets.getChildren()
                        .add(make.chip(
                                model.sets().get(index).name(),
                                "Edit this set",
                                index == model.setIndex(),
                                () -> model.use(index, 1))));
        sets.getChildren()
                .add(make.icon(MaterialDesignP.PLUS, "Add a terrain set", () -> model.addSet(TerrainSet.Kind.MIXED)));
        List<Node> controls = new ArrayList<>(List.of(TileControls.titled("Sets", sets)));
        model.set().ifPresent(set -> {
            controls.add(TileControls.titled("Tiles match at their", kinds(set)));
            controls.add(TileControls.titled("Terrains", terrains(set)));
            controls.add(patterns(set.kind()));
            controls.add(make.chip("Delete the set", "Delete the set with all its marks", false, model::removeSet));
        });
        return controls;
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        if (marked.orElse(null) != model.set().orElse(null)) {
            marked = model.set();
            marks = marked.map(TerrainSet::marksByTile).orElse(Map.of());
        }
        drawMarks(sheet.graphics(), kind(), marks.getOrDefault(id, TerrainSet.UNMARKED), sheet.box(id), 0.5);
    }

    @Override
    public void paintOver(SheetGraphics sheet, Optional<SheetTool.Point> pointer) {
        pointer.filter(point -> !point.shift())
                .flatMap(point -> PenTool.spotAt(sheet.layout(), point.at()))
                .ifPresent(spot -> sheet.outline(
                        part(kind(), TerrainPen.slotAt(kind(), spot.place().orElseThrow()), sheet.box(spot.id())),
                        colorOf(Math.max(1, model.mark()))));
    }

    private TerrainSet.Kind kind() {
        return model.set().map(TerrainSet::kind).orElse(TerrainSet.Kind.MIXED);
    }

    private Node kinds(TerrainSet set) {
        HBox kinds = new HBox(4);
        for (TerrainSet.Kind kind : TerrainSet.Kind.values()) {
            boolean mixed = kind == TerrainSet.Kind.MIXED;
            kinds.getChildren()
                    .add(make.chip(
                            mixed ? "Both" : Texts.sentenceCase(kind.name()),
                            "A complete set has " + (mixed ? 47 : 16) + " tiles",
                            kind == set.kind(),
                            () -> model.setKind(kind)));
        }
        return kinds;
    }

    private Node terrains(TerrainSet set) {
        VBox rows = new VBox(3);
        for (int i = 1; i <= set.terrains().size(); i++) {
            int mark = i;
            Button use = Widgets.styled(
                    make.chip("", "Paint this terrain", mark == model.mark(), () -> model.use(model.setIndex(), mark)),
                    "picture");
            use.setGraphic(new javafx.scene.shape.Rectangle(18, 18, colorOf(mark)));
            ValueField name = make.field("terrain-name-" + mark, set.terrains().get(mark - 1), typed -> {
                model.rename(mark, typed);
                return typed.strip();
            });
            Button delete = make.icon(MaterialDesignC.CLOSE, "Delete the terrain", () -> model.removeTerrain(mark));
            rows.getChildren().add(Widgets.styled(new HBox(use, name, delete), "cells"));
        }
        rows.getChildren().add(make.chip("Add a terrain", "Add one that borders on these", false, model::addTerrain));
        return rows;
    }

    private Node patterns(TerrainSet.Kind kind) {
        FlowPane pictures = new FlowPane(4, 4);
        for (List<Integer> pattern : model.missingPatterns()) {
            Canvas picture = new Canvas(PATTERN, PATTERN);
            picture.getGraphicsContext2D().setFill(Color.gray(0.5, 0.25));
            picture.getGraphicsContext2D().fillRect(0, 0, PATTERN, PATTERN);
            drawMarks(picture.getGraphicsContext2D(), kind, pattern, new Rect(0, 0, PATTERN, PATTERN), 1);
            pictures.getChildren().add(picture);
        }
        int missing = pictures.getChildren().size();
        return TileControls.titled(
                missing == 0
                        ? "Every pattern has a tile"
                        : Texts.count(missing, "pattern has", "patterns have") + " no tile",
                pictures);
    }

    private static void drawMarks(
            GraphicsContext graphics, TerrainSet.Kind kind, List<Integer> marks, Rect box, double opacity) {
        for (int slot = 0; slot < TerrainSet.MARKS; slot++) {
            boolean counts =
                    kind.slots().contains(slot) || (slot == TerrainSet.MIDDLE && kind != TerrainSet.Kind.CORNERS);
            if (counts && marks.get(slot) > 0) {
                Rect part = part(kind, slot, box);
                graphics.setFill(colorOf(marks.get(slot)).deriveColor(0, 1, 1, opacity));
                graphics.fillRect(part.x(), part.y(), part.width(), part.height());
            }
        }
    }

    /** The part of a tile's box that shows a mark, in whole pixels. */
    private static Rect part(TerrainSet.Kind kind, int slot, Rect box) {
        boolean halves = kind == TerrainSet.Kind.CORNERS;
        int column = halves ? slot % 3 / 2 : slot % 3;
        int row = halves ? slot / 6 : slot / 3;
        Vec2 size = new Vec2(box.width(), box.height()).times(halves ? 1.0 / 2 : 1.0 / 3);
        return Rect.between(
                new Vec2(box.x() + Math.rint(column * size.x()), box.y() + Math.rint(row * size.y())),
                new Vec2(box.x() + Math.rint((column + 1) * size.x()), box.y() + Math.rint((row + 1) * size.y())));
    }

    /** Steps of the golden angle keep the hues of any number of terrains apart. */
    private static Color colorOf(int mark) {
        return Color.hsb(195 + 137.5 * (mark - 1), 0.85, 1);
    }
}
