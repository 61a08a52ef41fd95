package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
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
    private static final Color GUIDE = Color.web("#ff2bc2");

    /** Screen pixels that a guide reaches past what it joins. */
    private static final double OVERHANG = 10;

    /** The neighbours that were found in a region, at one state of a world. */
    private record Found(Rect region, World world, Clock clock, long changeCount, SnapLines lines) {}

    private record Guide(Vec2 from, Vec2 to, boolean toNeighbour) {}

    private final DocumentView view;
    private final SceneDrawings drawings;
    private final Set<String> moving;
    private final List<Guide> guides = new ArrayList<>();
    private @Nullable Found found;

    /** What lies around each single point, with its pivot at the origin. */
    private Footprint carried = Footprint.of(Vec2.ZERO);

    /** The entities with these ids, and their descendants, are no neighbours. With none, it may be kept for good. */
    public Snapper(DocumentView view, SceneDrawings drawings, Collection<String> moving) {
        this.view = view;
        this.drawings = drawings;
        this.moving = Set.copyOf(moving);
    }

    /** Its points land where this entity's position would, if the entity were dragged there. */
    public static Snapper carrying(DocumentView view, SceneDrawings drawings, EntityNode entity) {
        Snapper snapper = new Snapper(view, drawings, List.of(entity.id()));
        Footprint footprint = Footprint.of(List.of(entity), drawings);
        snapper.carried = footprint.moved(footprint.pivot().times(-1));
        return snapper;
    }

    /** Outlines the carried entity as it would stand at a point of the world. */
    public void drawCarried(GraphicsContext graphics, Vec2 at) {
        Rect box = view.transform().toScreen().apply(carried.moved(at).box());
        graphics.setStroke(Color.WHITE);
        graphics.setLineWidth(1);
        graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
    }

    /** Where a single point of the world lands. */
    public Vec2 point(Vec2 wanted, Pointer pointer) {
        return offset(carried, wanted, pointer);
    }

    /** Where the middle of a new entity of this shape lands, at the view's insertion point. */
    public Vec2 insertionOf(Shape shape) {
        Pointer pointer = view.pointerAt(view.insertionOnScreen());
        return offset(new Footprint(Boxes.of(shape), Vec2.ZERO, Vec2.ZERO), pointer.world(), pointer);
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
        boolean whole = snapping.wholePixels().get();
        Optional<AxisSnap> x = alongX ? AxisSnap.find(free, lines.upright(), grid, zoom, whole) : Optional.empty();
        Optional<AxisSnap> y =
                alongY ? AxisSnap.find(free.transposed(), lines.level(), grid, zoom, whole) : Optional.empty();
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

    /** Draws the guides of the last answer, in screen pixels. Those of the grid are thinner. */
    public void drawGuides(GraphicsContext graphics) {
        for (Guide guide : guides) {
            Rect line = Rect.between(
                    view.transform().toScreen(guide.from()), view.transform().toScreen(guide.to()));
            double thickness = guide.toNeighbour() ? 2 : 1;
            graphics.setFill(GUIDE);
            graphics.fillRect(
                    Math.rint(line.x() - thickness / 2),
                    Math.rint(line.y() - thickness / 2),
                    line.width() + thickness,
                    line.height() + thickness);
        }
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
        World world = drawings.active();
        Clock clock = world.global(Clock.TYPE);
        // A drag that moves entities changes the world at each move, but not their neighbours.
        long changeCount = moving.isEmpty() ? world.journal().changeCount() : 0;
        if (found == null
                || found.world() != world
                || found.changeCount() != changeCount
                || !found.clock().equals(clock)
                || !found.region().contains(new Vec2(needed.x(), needed.y()))
                || !found.region().contains(new Vec2(needed.right(), needed.bottom()))) {
            Rect region = needed.grown(near);
            SnapLines lines = SnapLines.in(region, drawings, entity -> moving.contains(entity.id()));
            found = new Found(region, world, clock, changeCount, lines);
        }
        return found.lines();
    }
}
