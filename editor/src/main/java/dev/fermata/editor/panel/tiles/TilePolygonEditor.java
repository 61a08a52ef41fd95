package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** Shows a tile enlarged, with its collision drawn over it. A click adds a corner, and a right click takes the last away. */
final class TilePolygonEditor extends Canvas {
    private static final double MARGIN = 12;

    private final Image image;
    private final Matrix toScreen;
    private final Runnable onEdit;
    private List<List<Vec2>> polygons;

    /** Whether a click adds to the polygon that shows. Otherwise it starts a new one. */
    private boolean drawing;

    private boolean edited;

    TilePolygonEditor(Image image, List<List<Vec2>> polygons, double side, Runnable onEdit) {
        super(side, side);
        this.image = image;
        this.polygons = polygons;
        this.onEdit = onEdit;
        toScreen = ViewTransform.of(
                        new Rect(0, 0, image.getWidth(), image.getHeight())
                                .grown(Math.max(image.getWidth(), image.getHeight()) * MARGIN / side),
                        new Vec2(side, side))
                .toScreen();
        setId("polygon-pad");
        setOnMousePressed(this::onClick);
        draw();
    }

    /** There are none for a tile that collides with its whole cell. */
    List<List<Vec2>> polygons() {
        return polygons;
    }

    /** Whether the user has chosen or drawn a shape. */
    boolean isEdited() {
        return edited;
    }

    /** The corners are in halves of the tile's size, x then y for each. */
    void usePreset(List<Integer> halves) {
        List<Vec2> corners = IntStream.range(0, halves.size() / 2)
                .mapToObj(i -> new Vec2(
                        halves.get(2 * i) * image.getWidth() / 2, halves.get(2 * i + 1) * image.getHeight() / 2))
                .toList();
        drawing = false;
        set(corners);
    }

    private void onClick(MouseEvent event) {
        List<Vec2> corners = new ArrayList<>(drawing && !polygons.isEmpty() ? polygons.get(0) : List.of());
        Vec2 at = toScreen.inverse().orElseThrow().apply(new Vec2(event.getX(), event.getY()));
        if (event.isPrimaryButtonDown()) {
            corners.add(new Vec2(
                    Math.rint(Math.max(0, Math.min(at.x(), image.getWidth()))),
                    Math.rint(Math.max(0, Math.min(at.y(), image.getHeight())))));
        } else if (!corners.isEmpty()) {
            corners.remove(corners.size() - 1);
        }
        drawing = true;
        set(corners);
    }

    private void set(List<Vec2> corners) {
        polygons = corners.isEmpty() ? List.of() : List.of(corners);
        edited = true;
        onEdit.run();
        draw();
    }

    private void draw() {
        GraphicsContext graphics = getGraphicsContext2D();
        Rect own = new Rect(0, 0, image.getWidth(), image.getHeight());
        Rect box = toScreen.apply(own);
        graphics.setFill(Color.web("#1b212c"));
        graphics.fillRect(0, 0, getWidth(), getHeight());
        graphics.setImageSmoothing(false);
        graphics.drawImage(image, box.x(), box.y(), box.width(), box.height());
        graphics.setStroke(Color.WHITE);
        graphics.setFill(Color.WHITE);
        graphics.setLineWidth(2);
        for (List<Vec2> polygon : polygons.isEmpty() ? List.of(Outlines.corners(own)) : polygons) {
            List<Vec2> corners = polygon.stream().map(toScreen::apply).toList();
            OutlinePainter.polygon(graphics, corners);
            corners.forEach(corner -> graphics.fillOval(corner.x() - 3, corner.y() - 3, 6, 6));
        }
    }
}
