package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.engine.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Snaps one drag to whole pixels, the grid and its neighbours, as the settings and Ctrl ask, and draws the guides that
 * show why. Make one at the press, ask it at each move, and let the drag's preview call {@link #drawGuides}.
 */
public final class Snapper {
    private static final Color GUIDE = Color.web("#ff5fd2");

    /** Screen pixels that a guide reaches past what it joins. */
    private static final double OVERHANG = 10;

    /** The neighbours that were found in a region, at one frame. */
    private record Found(Rect region, Clock clock, SnapLines lines) {}

    private record Guide(Vec2 from, Vec2 to, boolean toNeighbour) {}

    private final DocumentView view;
    private final SceneDrawings drawings;
    private final Set<String> moving;
    private final List<Guide> guides = new ArrayList<>();
    private @Nullable Found found;

    /** The entities with these ids, and their descendants, are no neighbours. */
    public Snapper(DocumentView view, SceneDrawings drawings, Collection<String> moving) {
        this.view = view;
        this.drawings = drawings;
        this.moving = Set.copyOf(moving);
    }

    /** Where a single point of the world lands. */
    public Vec2 point(Vec2 wanted, Pointer pointer) {
        return offset(Footprint.of(Vec2.ZERO), wanted, pointer);
    }

    /** How far a footprint moves, when the pointer asks for this offset. */
    public Vec2 offset(Footprint start, Vec2 wanted, Pointer pointer) {
        return offset(start, wanted, pointer, true, true);
    }

    /** The same along some axes only. The result is 0 along the other. */
    public Vec2 offset(Footprint start, Vec2 wanted, Pointer pointer, boolean alongX, boolean alongY) {
        Snapping snapping = view.snapping();
        double zoom = view.transform().zoom();
        Footprint free = start.moved(new Vec2(alongX ? wanted.x() : 0, alongY ? wanted.y() : 0));
        boolean on = snapping.applies(pointer);
        double grid = on && snapping.toGrid().get() ? snapping.gridSize() : 0;
        SnapLines lines = on && snapping.toNeighbours().get() ? linesNear(free.box()) : SnapLines.NONE;
        Optional<AxisSnap> x = alongX ? AxisSnap.find(free, lines.upright(), grid, zoom) : Optional.empty();
        Optional<AxisSnap> y = alongY ? AxisSnap.find(free.transposed(), lines.level(), grid, zoom) : Optional.empty();
        Vec2 rounded = snapping.rounded(free.anchor(), zoom).minus(start.anchor());
        Vec2 offset = new Vec2(
                Rounding.denoise(0, x.map(snap -> wanted.x() + snap.shift()).orElse(alongX ? rounded.x() : 0)),
                Rounding.denoise(0, y.map(snap -> wanted.y() + snap.shift()).orElse(alongY ? rounded.y() : 0)));
        Footprint landed = start.moved(offset);
        guides.clear();
        x.ifPresent(snap -> guides.add(guide(snap, landed.box(), Vec2::new)));
        y.ifPresent(snap -> guides.add(guide(snap, landed.transposed().box(), (at, along) -> new Vec2(along, at))));
        return offset;
    }

    /** Draws the guides of the last answer, in screen pixels. Those of the grid are fainter. */
    public void drawGuides(GraphicsContext graphics) {
        graphics.setLineWidth(1);
        for (Guide guide : guides) {
            Rect line = Rect.between(
                    view.transform().toScreen(guide.from()), view.transform().toScreen(guide.to()));
            graphics.setStroke(GUIDE.deriveColor(0, 1, 1, guide.toNeighbour() ? 1 : 0.5));
            graphics.strokeLine(crisp(line.x()), crisp(line.y()), crisp(line.right()), crisp(line.bottom()));
        }
    }

    private static double crisp(double screen) {
        return Math.rint(screen) + 0.5;
    }

    private Guide guide(AxisSnap snap, Rect box, BiFunction<Double, Double, Vec2> point) {
        SnapLine line = snap.line();
        double overhang = OVERHANG / view.transform().zoom();
        double from = line == null ? box.y() : Math.min(box.y(), line.from());
        double to = line == null ? box.bottom() : Math.max(box.bottom(), line.to());
        return new Guide(point.apply(snap.at(), from - overhang), point.apply(snap.at(), to + overhang), line != null);
    }

    /** It looks further than it must, so that most moves need no pass over the scene. */
    private SnapLines linesNear(Rect box) {
        double near = AxisSnap.NEAR / view.transform().zoom();
        Rect needed = box.grown(near);
        Clock clock = drawings.active().global(Clock.TYPE);
        if (found == null
                || !found.clock().equals(clock)
                || !found.region().contains(new Vec2(needed.x(), needed.y()))
                || !found.region().contains(new Vec2(needed.right(), needed.bottom()))) {
            Rect region = needed.grown(near);
            found = new Found(region, clock, SnapLines.in(region, drawings, entity -> moving.contains(entity.id())));
        }
        return found.lines();
    }
}
