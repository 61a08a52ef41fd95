package dev.fermata.runtime.cli;

import dev.fermata.api.Rect;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.explore.MapColors;
import dev.fermata.runtime.explore.ReachMap;
import dev.fermata.runtime.explore.Square;
import dev.fermata.runtime.explore.TaggedEntity;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Draws a reachability map over its scene. */
final class MapPicture {
    /** World pixels around what is drawn. */
    private static final double MARGIN = 32;

    /** A larger level is scaled down to this many pixels along its longer side. */
    private static final double LONGEST_SIDE = 4096;

    private MapPicture() {}

    /** Backdrops and what is fixed to the screen are left out, since they are placed for the camera's view. */
    static void write(Path file, Workbench workbench, ReachMap map, List<TaggedEntity> ringed) {
        EditableWorld scene = workbench.document().editable();
        DrawListBuilder builder = workbench.openProject().assets().newDrawListBuilder();
        List<EntityNode> shown = scene.world().visible().stream()
                .filter(entity -> !entity.selfOrAncestor(GameView::movesWithView))
                .toList();
        Rect view = Stream.concat(
                        builder.bounds(shown, scene.transforms()).stream(),
                        map.reached().stream().map(ReachMap::boxOf))
                .reduce(Rect::union)
                .orElse(Rect.EMPTY)
                .grown(MARGIN);
        double scale = Math.min(1, LONGEST_SIDE / Math.max(view.width(), view.height()));
        try {
            BufferedImage image =
                    ImageFile.blank((long) Math.ceil(view.width() * scale), (long) Math.ceil(view.height() * scale));
            Java2dPainter.paint(
                    image,
                    scene.world().global(Components.SETTINGS).background(),
                    builder.drawList(shown, unused -> {}, scene.world(), scene.transforms(), view, scale),
                    new Matrix(scale, 0, 0, scale, -view.x() * scale, -view.y() * scale));
            Graphics2D graphics = image.createGraphics();
            graphics.scale(scale, scale);
            graphics.translate(-view.x(), -view.y());
            paint(graphics, map, ringed);
            graphics.dispose();
            ImageFile.write(file, image);
        } catch (IOException tooLarge) {
            throw BadInput.of(file, "can't be drawn", tooLarge);
        }
    }

    private static void paint(Graphics2D graphics, ReachMap map, List<TaggedEntity> ringed) {
        for (Square square : map.reached()) {
            Rect box = ReachMap.boxOf(square);
            use(graphics, map.canStandIn(square) ? MapColors.STOOD : MapColors.PASSED);
            graphics.fill(new Rectangle2D.Double(box.x(), box.y(), box.width() - 1, box.height() - 1));
        }
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setStroke(new BasicStroke(2));
        use(graphics, MapColors.DIED);
        for (Square square : map.deaths()) {
            Rect box = ReachMap.boxOf(square).grown(-ReachMap.GRID / 4.0);
            graphics.draw(new Line2D.Double(box.x(), box.y(), box.right(), box.bottom()));
            graphics.draw(new Line2D.Double(box.x(), box.bottom(), box.right(), box.y()));
        }
        use(graphics, MapColors.UNTOUCHED);
        for (TaggedEntity thing : ringed) {
            Rect ring = thing.ring();
            graphics.draw(new Ellipse2D.Double(ring.x(), ring.y(), ring.width(), ring.height()));
        }
    }

    private static void use(Graphics2D graphics, dev.fermata.api.Color color) {
        graphics.setColor(new java.awt.Color(color.red(), color.green(), color.blue(), color.alpha()));
    }
}
