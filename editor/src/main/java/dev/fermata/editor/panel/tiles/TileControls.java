package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.Fields;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;

/** Makes the controls that the modes of a tileset's tab share. What a control refuses is reported. */
record TileControls(TilesetModel model, FxImages images, PropertyFields propertyFields, Reporter reporter) {
    private static final double SHAPE_ICON = 22;

    static Node titled(String title, Node control) {
        return new VBox(4, Widgets.label(title, "note"), control);
    }

    Button chip(String text, String hint, boolean on, Runnable action) {
        Button chip = Widgets.styled(Widgets.textButton(text, hint, () -> reporter.attempt(action)), "chip");
        Widgets.setHighlighted(chip, on);
        return chip;
    }

    Button icon(Ikon icon, String hint, Runnable action) {
        return Widgets.iconButton(icon, hint, () -> reporter.attempt(action));
    }

    /** The setter gives the text to show after the change. */
    ValueField field(String id, String text, UnaryOperator<String> set) {
        AtomicReference<ValueField> self = new AtomicReference<>();
        ValueField field = new ValueField(typed ->
                reporter.attempt(() -> Objects.requireNonNull(self.get()).show(set.apply(typed))));
        self.set(field);
        field.setId(id);
        field.show(text);
        return Widgets.growing(field);
    }

    Node collisionKinds(Optional<TileInfo.Collision> chosen, Consumer<TileInfo.Collision> choose) {
        HBox kinds = new HBox(4);
        kinds.setId("tile-collision");
        for (TileInfo.Collision kind : TileInfo.Collision.values()) {
            String hint = switch (kind) {
                case NONE -> "Lets everything through";
                case SOLID -> "Stops everything";
                case ONE_WAY -> "Stops only what lands on it";
            };
            kinds.getChildren()
                    .add(chip(
                            Texts.sentenceCase(kind.name()),
                            hint,
                            chosen.equals(Optional.of(kind)),
                            () -> choose.accept(kind)));
        }
        return titled("Collision", kinds);
    }

    FlowPane shapes(Predicate<TileShape> isChosen, Consumer<TileShape> choose) {
        FlowPane shapes = new FlowPane(3, 3);
        for (TileShape shape : TileShape.values()) {
            Button button = Widgets.styled(
                    chip("", shape.label(), isChosen.test(shape), () -> choose.accept(shape)), "picture");
            button.setId("shape-" + shape.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            button.setGraphic(iconOf(shape));
            shapes.getChildren().add(button);
        }
        return shapes;
    }

    Region properties(Fields initial, Consumer<Fields> change) {
        Region lines = propertyFields.create(initial, changed -> reporter.attempt(() -> change.accept(changed)));
        lines.setId("tile-properties");
        return lines;
    }

    /** Draws a tile as large as fits. */
    void draw(Canvas canvas, int id) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        BufferedImage pixels = model.images().pixels(model.tileset().sprite(id));
        Rect own = new Rect(0, 0, pixels.getWidth(), pixels.getHeight());
        ViewTransform view = ViewTransform.of(own, new Vec2(canvas.getWidth(), canvas.getHeight()));
        graphics.setImageSmoothing(view.zoom() < 1);
        images.draw(graphics, pixels, view.toScreen().apply(own));
    }

    private static Node iconOf(TileShape shape) {
        Vec2 size = new Vec2(SHAPE_ICON, SHAPE_ICON);
        List<Vec2> corners =
                shape.polygons(size).stream().findFirst().orElse(Outlines.corners(Rect.between(Vec2.ZERO, size)));
        javafx.scene.shape.Polygon polygon = new javafx.scene.shape.Polygon(corners.stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                .toArray());
        Pane cell = Widgets.styled(new Pane(Widgets.styled(polygon, "tile-shape")), "tile-shape-cell");
        cell.setPrefSize(SHAPE_ICON, SHAPE_ICON);
        return cell;
    }
}
