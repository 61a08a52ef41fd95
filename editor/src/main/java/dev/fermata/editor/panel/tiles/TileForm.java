package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Edits the tiles that are chosen in the palette. It shows the first, and gives the others only what the user changes. */
final class TileForm {
    private record Preset(String name, List<Integer> halves) {}

    private static final List<Preset> PRESETS = List.of(
            new Preset("Whole cell", List.of()),
            new Preset("Slope up", List.of(0, 2, 2, 0, 2, 2)),
            new Preset("Slope down", List.of(0, 0, 2, 2, 0, 2)),
            new Preset("Low slope up", List.of(0, 2, 2, 1, 2, 2)),
            new Preset("High slope up", List.of(0, 1, 2, 0, 2, 2, 0, 2)),
            new Preset("High slope down", List.of(0, 0, 2, 1, 2, 2, 0, 2)),
            new Preset("Low slope down", List.of(0, 1, 2, 2, 0, 2)),
            new Preset("Top half", List.of(0, 0, 2, 0, 2, 1, 0, 1)),
            new Preset("Bottom half", List.of(0, 1, 2, 1, 2, 2, 0, 2)));

    /** Seconds for a frame that doesn't say. */
    private static final double USUAL_FRAME = 0.15;

    /** The choice of collision, offered where the tiles differ in it, that leaves each its own. */
    private static final String MIXED = "Mixed";

    private final Session session;
    private final TilesetEdits edits;
    private final TilesetLayout sheet;
    private final List<Integer> ids;
    private final TileInfo first;
    private final ChoiceBox<String> collision = new ChoiceBox<>();
    private final TextField weight = new TextField();
    private final TextField frames = new TextField();
    private final TextField properties = new TextField();
    private final TilePolygonEditor pad;
    private final Optional<TileTerrainEditor> terrain;

    TileForm(Session session, TilesetEdits edits, TilesetLayout sheet, Area block) {
        this.session = session;
        this.edits = edits;
        this.sheet = sheet;
        ids = sheet.idsIn(block);
        first = sheet.tileset().info(ids.get(0));
        pad = new TilePolygonEditor(
                session.pictures()
                        .of(session.bench().images().pixels(sheet.tileset().sprite(first.id()))),
                first.polygons(),
                () -> collision
                        .getSelectionModel()
                        .select(Math.max(1, collision.getSelectionModel().getSelectedIndex())));
        terrain = Optional.of(sheet.tileset().terrainSets())
                .filter(sets -> !sets.isEmpty() && ids.size() == 1)
                .map(sets -> new TileTerrainEditor(sets, first.id()));
    }

    void show() {
        Arrays.stream(TileInfo.Collision.values())
                .map(each -> Widgets.words(EnumType.nameOf(each)))
                .forEach(collision.getItems()::add);
        collision.getSelectionModel().select(first.collision().ordinal());
        if (ids.stream().anyMatch(id -> sheet.tileset().info(id).collision() != first.collision())) {
            collision.getItems().add(MIXED);
            collision.setValue(MIXED);
        }
        collision.setId("tile-collision");
        weight.setText(JsonWriter.number(first.weight()));
        frames.setText(first.frames().stream()
                .map(frame -> frame.tile() + " for " + JsonWriter.number(frame.seconds()))
                .collect(Collectors.joining(", ")));
        frames.setPromptText("Such as 4 for 0.1, 5 for 0.2");
        properties.setText(
                first.properties().isEmpty()
                        ? ""
                        : JsonWriter.line(first.properties()).replaceAll("^.|.$", ""));
        properties.setPromptText("Such as \"damage\": 1, \"kind\": \"lava\"");
        properties.setId("tile-properties");
        properties.setPrefWidth(280);
        MenuButton shape = Widgets.menuButton(
                "Shape",
                () -> PRESETS.stream()
                        .map(preset -> Widgets.item(preset.name(), () -> pad.usePreset(preset.halves())))
                        .toList());
        shape.setId("tile-shape");
        Button animate = Widgets.textButton(
                "Use the chosen",
                "Have the first tile go through all that are chosen",
                () -> frames.setText(
                        ids.stream().map(id -> id + " for " + USUAL_FRAME).collect(Collectors.joining(", "))));
        Widgets.show(animate, ids.size() > 1);
        GridPane fields = Widgets.styled(new GridPane(), "form");
        addRow(fields, "Collision", new HBox(6, collision, shape));
        addRow(fields, "Animation", new HBox(6, Widgets.growing(frames), animate));
        addRow(fields, "Random weight", weight);
        addRow(fields, "Properties", properties);
        terrain.ifPresent(marks -> addRow(fields, "Terrain", marks));
        Label help = Widgets.hint("Click corners to draw a shape; right click takes one back.");
        help.setMaxWidth(pad.getWidth());
        session.dialogs()
                .form(
                        ids.size() == 1 ? "Tile " + first.id() : ids.size() + " tiles from tile " + first.id(),
                        new HBox(16, new VBox(4, pad, help), fields),
                        "Save",
                        this::save);
    }

    private static void addRow(GridPane grid, String label, Node control) {
        grid.addRow(grid.getRowCount(), Widgets.label(label, "field-label"), control);
    }

    private void save() {
        try {
            TileInfo typed = first.withCollision(collisionFor(first), pad.polygons())
                    .withWeight(number(weight.getText()))
                    .withFrames(Arrays.stream(frames.getText().split(","))
                            .filter(each -> !each.isBlank())
                            .map(TileForm::frame)
                            .toList())
                    .withProperties(AnyType.fieldsOf(new JsonText("{" + properties.getText() + "}", null).parse()));
            Tileset changed = sheet.tileset()
                    .withTiles(ids.stream()
                            .map(id -> id == first.id()
                                    ? typed
                                    : alike(sheet.tileset().info(id), typed))
                            .toList());
            edits.save(
                    "Edit tiles",
                    sheet,
                    terrain.map(marks -> changed.withTerrainSets(marks.sets())).orElse(changed));
        } catch (IllegalArgumentException | BadValue refused) {
            throw new BadInput("This can't be saved: " + refused.getMessage());
        }
    }

    /** The animation is the first tile's alone. */
    private TileInfo alike(TileInfo other, TileInfo typed) {
        return other.withCollision(collisionFor(other), pad.isEdited() ? typed.polygons() : other.polygons())
                .withWeight(typed.weight() == first.weight() ? other.weight() : typed.weight())
                .withProperties(withChanges(other.properties(), typed.properties()));
    }

    private TileInfo.Collision collisionFor(TileInfo tile) {
        return MIXED.equals(collision.getValue())
                ? tile.collision()
                : TileInfo.Collision.values()[collision.getSelectionModel().getSelectedIndex()];
    }

    /** Only the properties that the user added, changed or removed. */
    private Fields withChanges(Fields own, Fields typed) {
        Fields shown = first.properties();
        return own.filter((name, value) -> shown.get(name) == null || typed.get(name) != null)
                .withAll(typed.filter((name, value) -> !value.equals(shown.get(name))));
    }

    private static TileInfo.Shown frame(String text) {
        String[] both = text.split("for", 2);
        return new TileInfo.Shown((int) number(both[0]), both.length == 1 ? USUAL_FRAME : number(both[1]));
    }

    private static double number(String text) {
        return NumberType.of(Literals.number(text.strip().replace(',', '.')).orElse(Value.of(text.strip())));
    }
}
