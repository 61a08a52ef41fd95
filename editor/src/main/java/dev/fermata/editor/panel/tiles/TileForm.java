package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Fields;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The form for the tiles that are chosen in the palette: collision, animation, weight, properties and terrain. */
final class TileForm {
    /** The side of the tile's picture in a dialog, in pixels. */
    static final double SMALL_PICTURE = 168;

    /** A common collision shape. Its corners are in halves of the tile's size, x then y for each. */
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

    private final TileFormModel model;
    private final SegmentedButton collision = Focus.never(new SegmentedButton());
    private final Map<TileInfo.Collision, ToggleButton> collisionButtons = new EnumMap<>(TileInfo.Collision.class);
    private final ValueField weight = new ValueField(typed -> enter(this.weight, typed));
    private final ValueField frames = new ValueField(typed -> enter(this.frames, typed));
    private final Region propertyLines;
    private final Runnable onEdit;
    private final TilePolygonEditor shapeEditor;
    private final Optional<TileTerrainEditor> terrainEditor;
    private Fields properties;

    /** {@code onEdit} runs whenever the user has finished a change of one control. */
    TileForm(TileFormModel model, Image picture, double pictureSide, PropertyFields propertyFields, Runnable onEdit) {
        this.onEdit = onEdit;
        this.model = model;
        shapeEditor = new TilePolygonEditor(picture, model.first().polygons(), pictureSide, this::shapeEdited);
        terrainEditor = Optional.of(model.tileset().terrainSets())
                .filter(sets -> !sets.isEmpty() && model.ids().size() == 1)
                .map(sets -> new TileTerrainEditor(sets, model.first().id(), onEdit));
        TileFormModel.Input initial = model.initial();
        for (TileInfo.Collision kind : TileInfo.Collision.values()) {
            ToggleButton button = new ToggleButton(Texts.sentenceCase(EnumType.nameOf(kind)));
            button.setSelected(initial.collision().equals(Optional.of(kind)));
            button.setOnAction(event -> onEdit.run());
            collisionButtons.put(kind, button);
            collision.getButtons().add(button);
        }
        collision.setId("tile-collision");
        weight.show(initial.weight());
        frames.show(initial.frames());
        frames.setPromptText("Such as 4 for 0.1, 5 for 0.2");
        properties = initial.properties();
        propertyLines = propertyFields.create(properties, changed -> {
            properties = changed;
            onEdit.run();
        });
        propertyLines.setId("tile-properties");
    }

    void show(Dialogs dialogs, Consumer<Tileset> save) {
        GridPane fields = Widgets.styled(new GridPane(), "form");
        addFields(
                (label, control) -> fields.addRow(fields.getRowCount(), Widgets.label(label, "field-label"), control));
        propertyLines.setPrefWidth(280);
        dialogs.form(model.title(), new HBox(16, picture(), fields), "Save", () -> {
            dialogs.commitTyping();
            save.accept(result());
        });
    }

    /** The form as a column, for a panel. */
    Region column() {
        VBox column = Widgets.styled(new VBox(Widgets.label(model.title(), "section-title"), picture()), "tile-form");
        addFields((label, control) -> column.getChildren().add(new VBox(3, Widgets.label(label, "note"), control)));
        return column;
    }

    private void addFields(BiConsumer<String, Node> addRow) {
        MenuButton shape = Widgets.menuButton(
                "Shape",
                () -> PRESETS.stream()
                        .map(preset -> Widgets.item(preset.name(), () -> shapeEditor.usePreset(preset.halves())))
                        .toList());
        shape.setId("tile-shape");
        Button animate = Widgets.textButton(
                "Use the chosen",
                "Animate the first tile through all the chosen tiles",
                () -> enter(frames, model.framesOfAll()));
        Widgets.show(animate, model.ids().size() > 1);

        addRow.accept("Collision", new HBox(6, collision, shape));
        addRow.accept("Animation", new HBox(6, Widgets.growing(frames), animate));
        addRow.accept("Random weight", weight);
        addRow.accept("Properties", propertyLines);
        terrainEditor.ifPresent(editor -> addRow.accept("Terrain", editor));
    }

    private Node picture() {
        Label help = Widgets.hint("Click corners to draw a shape. A right click removes the last.");
        help.setPrefWidth(shapeEditor.getWidth());
        help.setMinHeight(Region.USE_PREF_SIZE);
        return new VBox(4, shapeEditor, help);
    }

    private void enter(ValueField field, String text) {
        field.show(text);
        onEdit.run();
    }

    /** A shape that is being drawn counts once it has three corners. */
    private void shapeEdited() {
        makeSolid();
        if (shapeEditor.polygons().stream().allMatch(polygon -> polygon.size() >= 3)) {
            onEdit.run();
        }
    }

    /** The tileset with all that has been entered. Throws {@link BadInput} if something doesn't fit. */
    Tileset result() {
        Tileset changed = model.apply(new TileFormModel.Input(
                collisionButtons.entrySet().stream()
                        .filter(each -> each.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .findFirst(),
                Optional.of(shapeEditor.polygons()).filter(polygons -> shapeEditor.isEdited()),
                weight.getText(),
                frames.getText(),
                properties));
        return terrainEditor
                .map(editor -> changed.withTerrainSets(editor.sets()))
                .orElse(changed);
    }

    /** A shape has no effect on a tile that doesn't collide. */
    private void makeSolid() {
        if (Objects.requireNonNull(collisionButtons.get(TileInfo.Collision.NONE))
                .isSelected()) {
            Objects.requireNonNull(collisionButtons.get(TileInfo.Collision.SOLID))
                    .setSelected(true);
        }
    }
}
