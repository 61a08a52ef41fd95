package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** Draws lines through points, with the stroke that is set. */
public final class Strokes {
    private Strokes() {}

    public static void polygon(GraphicsContext graphics, List<Vec2> points) {
        graphics.strokePolygon(
                points.stream().mapToDouble(Vec2::x).toArray(),
                points.stream().mapToDouble(Vec2::y).toArray(),
                points.size());
    }
}
