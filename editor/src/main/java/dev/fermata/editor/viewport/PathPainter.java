package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.motion.Polyline;
import dev.fermata.runtime.motion.WorldPaths;
import dev.fermata.runtime.world.EntityNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;

/** Draws paths, which the game itself doesn't show. */
public final class PathPainter {
    public static final Color COLOR = Color.web("#ffe14d");

    /** The length of an arrow's barbs, in screen pixels. */
    private static final double BARB = 7;

    private PathPainter() {}

    /** Draws a line through points of the screen. An arrow near its start can show its direction. */
    public static void paint(GraphicsContext graphics, List<Vec2> line, Color color, boolean directed) {
        graphics.save();
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        OutlinePainter.edged(graphics, color, () -> {
            OutlinePainter.polyline(graphics, line);
            if (directed) {
                OutlinePainter.polyline(graphics, arrowOn(line));
            }
        });
        graphics.restore();
    }

    /** Draws the visible paths thinly. */
    static void paintAll(GraphicsContext graphics, EditableWorld editable, ViewTransform view) {
        graphics.save();
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        inView(editable, view.region()).values().forEach(path -> {
            List<Vec2> line = path.corners().stream().map(view::toScreen).toList();
            graphics.setStroke(Color.web("#0d1117", 0.5));
            graphics.setLineWidth(2.5);
            OutlinePainter.polyline(graphics, line);
            graphics.setStroke(COLOR);
            graphics.setLineWidth(1);
            OutlinePainter.polyline(graphics, line);
        });
        graphics.restore();
    }

    /** The visible paths that reach into a part of the world, by their entities, oldest first. */
    static Map<EntityNode, Polyline> inView(EditableWorld editable, Rect region) {
        Map<EntityNode, Polyline> paths = new LinkedHashMap<>();
        for (EntityNode entity : editable.world().with(MotionFeature.PATH)) {
            if (!entity.selfOrAncestor(node -> !node.info().visible())) {
                Polyline line = lineOf(entity, editable);
                if (line.bounds().intersects(region)) {
                    paths.put(entity, line);
                }
            }
        }
        return paths;
    }

    static Polyline lineOf(EntityNode entity, EditableWorld editable) {
        return new Polyline(entity.getOrInitial(MotionFeature.PATH), WorldPaths.toWorld(entity, editable.transforms()));
    }

    private static List<Vec2> arrowOn(List<Vec2> line) {
        double left = 4 * BARB;
        for (int i = 1; i < line.size(); i++) {
            Vec2 way = line.get(i).minus(line.get(i - 1));
            if (way.length() >= left) {
                Vec2 tip = line.get(i - 1).plus(way.normalized().times(left));
                return List.of(
                        tip.minus(Vec2.ofAngle(way.angle() + 35).times(BARB)),
                        tip,
                        tip.minus(Vec2.ofAngle(way.angle() - 35).times(BARB)));
            }
            left -= way.length();
        }
        return List.of();
    }
}
