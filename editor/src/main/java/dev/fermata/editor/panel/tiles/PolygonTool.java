package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Outlines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws and edits the collision polygons and polylines of the first chosen tile. A click on another tile chooses that one. */
final class PolygonTool implements SheetTool {
    /** A corner of one of the tile's outlines. As a side, it is the one that ends in this corner. */
    private record Handle(int outline, int corner) {}

    /** A drag's result for a place of the pointer, in the tile's pixels. */
    private record Drag(String label, Vec2 start, Function<Vec2, List<TileOutline>> outlines) {}

    private final TilesetModel model;

    /** The corners of the outline that is being clicked out. */
    private final List<Vec2> drawn = new ArrayList<>();

    private Optional<Drag> drag = Optional.empty();

    /** Where a press on empty space was, until it turns out to be a click or a drag. */
    private Optional<Vec2> pressedEmpty = Optional.empty();

    /** Whether what is drawn next is a polygon, and not a polyline. */
    private boolean drawsClosed = true;

    PolygonTool(TilesetModel model) {
        this.model = model;
    }

    List<Vec2> drawn() {
        return drawn;
    }

    boolean drawsClosed() {
        return drawsClosed;
    }

    void setDrawsClosed(boolean closed) {
        drawsClosed = closed;
        model.showAnew();
    }

    /** Where a corner would go for a point of the sheet: inside the tile, and on a whole pixel unless Ctrl is down. */
    Vec2 cornerAt(Point point) {
        Vec2 at = inTile(point.at());
        double steps = point.shortcut() ? 8 : 1;
        return Boxes.nearest(
                Rect.between(Vec2.ZERO, size()),
                new Vec2(Math.rint(at.x() * steps) / steps, Math.rint(at.y() * steps) / steps));
    }

    @Override
    public void press(Point point) {
        boolean onTile = model.current()
                .filter(tile ->
                        model.sheet().picture(tile.id()).grown(point.reach()).contains(point.at()))
                .isPresent();
        if (!drawn.isEmpty()) {
            goOn(point);
        } else if (!onTile) {
            model.sheet().idAt(point.at()).ifPresent(id -> model.choose(List.of(id)));
        } else if (point.secondary()) {
            remove(point);
        } else {
            grab(point);
        }
    }

    @Override
    public void drag(Point point) {
        drag.filter(each -> pressedEmpty.isEmpty() || cornerAt(point).distanceTo(each.start()) > 2 * reach(point))
                .ifPresent(each -> {
                    pressedEmpty = Optional.empty();
                    model.preview(tileset -> with(tileset, each.outlines().apply(cornerAt(point))));
                });
    }

    @Override
    public void release() {
        pressedEmpty.ifPresentOrElse(drawn::add, () -> drag.ifPresent(each -> model.commit(each.label())));
        pressedEmpty = Optional.empty();
        drag = Optional.empty();
    }

    @Override
    public void cancel() {
        drawn.clear();
        pressedEmpty = Optional.empty();
        drag = Optional.empty();
        model.cancel();
    }

    @Override
    public void finish() {
        TileOutline outline = new TileOutline(List.copyOf(drawn), drawsClosed);
        drawn.clear();
        if (outline.isComplete()) {
            change(drawsClosed ? "Draw a polygon" : "Draw a line", adding(outlines(), outline));
        }
    }

    /** Mirrors the tile's outlines sideways, or upside down. */
    void flip(boolean sideways) {
        Vec2 size = size();
        UnaryOperator<Vec2> mirror =
                at -> sideways ? new Vec2(size.x() - at.x(), at.y()) : new Vec2(at.x(), size.y() - at.y());
        change(
                "Flip a tile's shape",
                outlines().stream()
                        .map(outline -> outline.edited(all -> all.replaceAll(mirror)))
                        .toList());
    }

    /** A click on the first or the last corner ends the outline. */
    private void goOn(Point point) {
        Vec2 corner = cornerAt(point);
        if (point.secondary()) {
            drawn.remove(drawn.size() - 1);
        } else if (inTile(point.at()).distanceTo(drawn.get(0)) > reach(point) && !drawn.contains(corner)) {
            drawn.add(corner);
        } else if (new TileOutline(drawn, drawsClosed).isComplete()) {
            finish();
        }
    }

    private void grab(Point point) {
        List<TileOutline> before = outlines();
        Vec2 start = cornerAt(point);
        Optional<Handle> corner = cornerNear(point).filter(unused -> !point.shift());
        Optional<Handle> side = sideNear(point).filter(unused -> !point.shift());
        Optional<Integer> inside = polygonAround(point).filter(unused -> !point.shift());
        if (corner.isPresent()) {
            Handle held = corner.get();
            begin("Move a corner", start, to -> edited(before, held.outline(), all -> all.set(held.corner(), to)));
        } else if (side.isPresent()) {
            Handle held = side.get();
            begin("Add a corner", start, to -> edited(before, held.outline(), all -> all.add(held.corner(), to)));
            drag(point);
        } else if (inside.isPresent()) {
            TileOutline held = before.get(inside.get());
            begin(
                    "Move a polygon",
                    start,
                    to -> replaced(before, inside.get(), held.movedWithin(size(), to.minus(start))));
        } else {
            pressedEmpty = Optional.of(start);
            begin(drawsClosed ? "Draw a rectangle" : "Draw a line", start, to -> adding(before, draggedOut(start, to)));
        }
    }

    /** A rectangle or a straight line. One without extent has no corners. */
    private TileOutline draggedOut(Vec2 from, Vec2 to) {
        if (drawsClosed) {
            boolean flat = to.x() == from.x() || to.y() == from.y();
            return new TileOutline(flat ? List.of() : Outlines.corners(Rect.between(from, to)), true);
        }
        return new TileOutline(to.equals(from) ? List.of() : List.of(from, to), false);
    }

    private void begin(String label, Vec2 start, Function<Vec2, List<TileOutline>> outlines) {
        drag = Optional.of(new Drag(label, start, outlines));
    }

    private void remove(Point point) {
        cornerNear(point)
                .ifPresentOrElse(
                        held -> change(
                                "Delete a corner",
                                edited(outlines(), held.outline(), all -> all.remove(held.corner()))),
                        () -> sideNear(point)
                                .map(Handle::outline)
                                .or(() -> polygonAround(point))
                                .ifPresent(index -> change("Delete a shape", edited(outlines(), index, List::clear))));
    }

    private Optional<Handle> cornerNear(Point point) {
        Vec2 at = inTile(point.at());
        return nearest(point, (outline, corner) -> outline.corners().get(corner).distanceTo(at));
    }

    private Optional<Handle> sideNear(Point point) {
        Vec2 at = inTile(point.at());
        return nearest(point, (outline, corner) -> outline.distanceToSide(corner, at));
    }

    private Optional<Handle> nearest(Point point, ToDoubleBiFunction<TileOutline, Integer> measure) {
        List<TileOutline> all = outlines();
        ToDoubleFunction<Handle> distance = handle -> measure.applyAsDouble(all.get(handle.outline()), handle.corner());
        return IntStream.range(0, all.size())
                .boxed()
                .flatMap(
                        outline -> IntStream.range(0, all.get(outline).corners().size())
                                .mapToObj(corner -> new Handle(outline, corner)))
                .filter(handle -> distance.applyAsDouble(handle) <= reach(point))
                .min(Comparator.comparingDouble(distance));
    }

    private Optional<Integer> polygonAround(Point point) {
        List<TileOutline> all = outlines();
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).encloses(inTile(point.at())))
                .boxed()
                .reduce((first, last) -> last);
    }

    private static List<TileOutline> edited(List<TileOutline> outlines, int index, Consumer<List<Vec2>> edit) {
        return replaced(outlines, index, outlines.get(index).edited(edit));
    }

    private static List<TileOutline> replaced(List<TileOutline> outlines, int index, TileOutline next) {
        List<TileOutline> all = new ArrayList<>(outlines);
        all.set(index, next);
        return all;
    }

    private static List<TileOutline> adding(List<TileOutline> outlines, TileOutline added) {
        return Stream.concat(outlines.stream(), Stream.of(added)).toList();
    }

    private void change(String label, List<TileOutline> outlines) {
        model.change(label, tileset -> with(tileset, outlines));
    }

    private Tileset with(Tileset tileset, List<TileOutline> outlines) {
        return tileset.withEach(List.of(tile().id()), tile -> TileOutline.into(tile, outlines));
    }

    private List<TileOutline> outlines() {
        return TileOutline.allOf(tile());
    }

    private TileInfo tile() {
        return model.current().orElseThrow(() -> new BadInput("choose a tile first"));
    }

    private Vec2 size() {
        return model.sheet().sizeOf(tile().id());
    }

    private Vec2 inTile(Vec2 onSheet) {
        return model.sheet().toSheet(tile().id()).applyInverse(onSheet).orElseThrow();
    }

    private double reach(Point point) {
        return point.reach() / model.sheet().toSheet(tile().id()).xx();
    }
}
