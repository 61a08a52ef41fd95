package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.EnumType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The form for the tiles that are chosen in the palette: collision, animation, weight, properties and terrain. */
final class TileForm {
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
    private final TextField weight = new TextField();
    private final TextField frames = new TextField();
    private final TextField properties = new TextField();
    private final TilePolygonEditor shapeEditor;
    private final Optional<TileTerrainEditor> terrainEditor;

    TileForm(TileFormModel model, Image picture) {
        this.model = model;
        shapeEditor = new TilePolygonEditor(picture, model.first().polygons(), this::makeSolid);
        terrainEditor = Optional.of(model.tileset().terrainSets())
                .filter(sets -> !sets.isEmpty() && model.ids().size() == 1)
                .map(sets -> new TileTerrainEditor(sets, model.first().id()));
        TileFormModel.Input initial = model.initial();
        for (TileInfo.Collision kind : TileInfo.Collision.values()) {
            ToggleButton button = new ToggleButton(Texts.sentenceCase(EnumType.nameOf(kind)));
            button.setSelected(initial.collision().equals(Optional.of(kind)));
            collisionButtons.put(kind, button);
            collision.getButtons().add(button);
        }
        collision.setId("tile-collision");
        weight.setText(initial.weight());
        frames.setText(initial.frames());
        frames.setPromptText("Such as 4 for 0.1, 5 for 0.2");
        properties.setText(initial.properties());
        properties.setPromptText("Such as \"damage\": 1, \"kind\": \"lava\"");
        properties.setId("tile-properties");
        properties.setPrefWidth(280);
    }

    void show(Dialogs dialogs, Consumer<Tileset> save) {
        MenuButton shape = Widgets.menuButton(
                "Shape",
                () -> PRESETS.stream()
                        .map(preset -> Widgets.item(preset.name(), () -> shapeEditor.usePreset(preset.halves())))
                        .toList());
        shape.setId("tile-shape");
        Button animate = Widgets.textButton(
                "Use the chosen",
                "Animate the first tile through all the chosen tiles",
                () -> frames.setText(model.framesOfAll()));
        Widgets.show(animate, model.ids().size() > 1);

        GridPane fields = Widgets.styled(new GridPane(), "form");
        addRow(fields, "Collision", new HBox(6, collision, shape));
        addRow(fields, "Animation", new HBox(6, Widgets.growing(frames), animate));
        addRow(fields, "Random weight", weight);
        addRow(fields, "Properties", properties);
        terrainEditor.ifPresent(editor -> addRow(fields, "Terrain", editor));
        Label help = Widgets.hint("Click corners to draw a shape. A right click removes the last.");
        help.setPrefWidth(shapeEditor.getWidth());
        help.setMinHeight(Region.USE_PREF_SIZE);
        dialogs.form(
                model.title(),
                new HBox(16, new VBox(4, shapeEditor, help), fields),
                "Save",
                () -> save.accept(result()));
    }

    private Tileset result() {
        Tileset changed = model.apply(new TileFormModel.Input(
                collisionButtons.entrySet().stream()
                        .filter(each -> each.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .findFirst(),
                Optional.of(shapeEditor.polygons()).filter(polygons -> shapeEditor.isEdited()),
                weight.getText(),
                frames.getText(),
                properties.getText()));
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

    private static void addRow(GridPane grid, String label, Node control) {
        grid.addRow(grid.getRowCount(), Widgets.label(label, "field-label"), control);
    }
}
