package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Outlines;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws and edits the collision polygons of the first chosen tile. A click on another tile chooses that one. */
final class PolygonTool implements SheetTool {
    /** A corner of one of the tile's polygons. As a side, it is the one that ends in this corner. */
    private record Handle(int polygon, int corner) {}

    /** A drag's result for a place of the pointer, in the tile's pixels. */
    private record Drag(String label, Vec2 start, Function<Vec2, List<List<Vec2>>> polygons) {}

    private final TilesetModel model;

    /** The corners of the polygon that is being clicked out. */
    private final List<Vec2> drawn = new ArrayList<>();

    private Optional<Drag> drag = Optional.empty();

    /** Where a press on empty space was, until it turns out to be a click or a drag. */
    private Optional<Vec2> pressedEmpty = Optional.empty();

    PolygonTool(TilesetModel model) {
        this.model = model;
    }

    List<Vec2> drawn() {
        return drawn;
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
                    model.preview(tileset -> with(tileset, each.polygons().apply(cornerAt(point))));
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
        List<Vec2> corners = List.copyOf(drawn);
        drawn.clear();
        if (corners.size() >= 3) {
            change("Draw a polygon", adding(polygons(), corners));
        }
    }

    /** Mirrors the tile's polygons sideways, or upside down. */
    void flip(boolean sideways) {
        Vec2 size = size();
        change(
                "Flip polygons",
                polygons().stream()
                        .map(polygon -> polygon.stream()
                                .map(at -> sideways
                                        ? new Vec2(size.x() - at.x(), at.y())
                                        : new Vec2(at.x(), size.y() - at.y()))
                                .toList())
                        .toList());
    }

    /** A click on the first or the last corner closes the polygon. */
    private void goOn(Point point) {
        Vec2 corner = cornerAt(point);
        if (point.secondary()) {
            drawn.remove(drawn.size() - 1);
        } else if (inTile(point.at()).distanceTo(drawn.get(0)) > reach(point) && !drawn.contains(corner)) {
            drawn.add(corner);
        } else if (drawn.size() >= 3) {
            finish();
        }
    }

    private void grab(Point point) {
        List<List<Vec2>> before = polygons();
        Vec2 start = cornerAt(point);
        Optional<Handle> corner = cornerNear(point).filter(unused -> !point.shift());
        Optional<Handle> side = sideNear(point).filter(unused -> !point.shift());
        Optional<Integer> inside = polygonAround(point).filter(unused -> !point.shift());
        if (corner.isPresent()) {
            Handle held = corner.get();
            begin("Move a corner", start, to -> edited(before, held.polygon(), all -> all.set(held.corner(), to)));
        } else if (side.isPresent()) {
            Handle held = side.get();
            begin("Add a corner", start, to -> edited(before, held.polygon(), all -> all.add(held.corner(), to)));
            drag(point);
        } else if (inside.isPresent()) {
            begin("Move a polygon", start, to -> edited(before, inside.get(), all -> shift(all, to.minus(start))));
        } else {
            pressedEmpty = Optional.of(start);
            begin(
                    "Draw a rectangle",
                    start,
                    to -> to.x() == start.x() || to.y() == start.y()
                            ? before
                            : adding(before, Outlines.corners(Rect.between(start, to))));
        }
    }

    /** A corner outside the tile couldn't be grabbed, so the polygon goes no further out than it is. */
    private void shift(List<Vec2> corners, Vec2 wanted) {
        Rect box = Boxes.around(corners).orElseThrow();
        Rect room = Rect.between(new Vec2(-box.x(), -box.y()), size().minus(new Vec2(box.right(), box.bottom())));
        corners.replaceAll(Boxes.nearest(room.union(Rect.EMPTY), wanted)::plus);
    }

    private void begin(String label, Vec2 start, Function<Vec2, List<List<Vec2>>> polygons) {
        drag = Optional.of(new Drag(label, start, polygons));
    }

    private void remove(Point point) {
        cornerNear(point)
                .ifPresentOrElse(
                        held -> change(
                                "Delete a corner",
                                edited(polygons(), held.polygon(), all -> all.remove(held.corner()))),
                        () -> polygonAround(point)
                                .ifPresent(
                                        index -> change("Delete a polygon", edited(polygons(), index, List::clear))));
    }

    private Optional<Handle> cornerNear(Point point) {
        return nearest(
                point,
                handle -> polygons().get(handle.polygon()).get(handle.corner()).distanceTo(inTile(point.at())));
    }

    private Optional<Handle> sideNear(Point point) {
        Vec2 at = inTile(point.at());
        return nearest(point, handle -> {
            List<Vec2> corners = polygons().get(handle.polygon());
            Vec2 from = corners.get(Math.floorMod(handle.corner() - 1, corners.size()));
            Vec2 to = corners.get(handle.corner());
            return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), at.x(), at.y());
        });
    }

    private Optional<Handle> nearest(Point point, ToDoubleFunction<Handle> distance) {
        return IntStream.range(0, polygons().size())
                .boxed()
                .flatMap(polygon -> IntStream.range(0, polygons().get(polygon).size())
                        .mapToObj(corner -> new Handle(polygon, corner)))
                .filter(handle -> distance.applyAsDouble(handle) <= reach(point))
                .min(Comparator.comparingDouble(distance));
    }

    private Optional<Integer> polygonAround(Point point) {
        Vec2 at = inTile(point.at());
        return IntStream.range(0, polygons().size())
                .filter(index -> pathOf(polygons().get(index)).contains(at.x(), at.y()))
                .boxed()
                .reduce((first, last) -> last);
    }

    private static Path2D pathOf(List<Vec2> corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.get(0).x(), corners.get(0).y());
        corners.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path;
    }

    /** A polygon that is left with fewer than three corners goes. */
    private static List<List<Vec2>> edited(List<List<Vec2>> polygons, int index, Consumer<List<Vec2>> edit) {
        List<List<Vec2>> all = new ArrayList<>(polygons);
        all.set(index, new ArrayList<>(all.get(index)));
        edit.accept(all.get(index));
        all.removeIf(polygon -> polygon.size() < 3);
        return all;
    }

    private static List<List<Vec2>> adding(List<List<Vec2>> polygons, List<Vec2> added) {
        return Stream.concat(polygons.stream(), Stream.of(added)).toList();
    }

    private void change(String label, List<List<Vec2>> polygons) {
        model.change(label, tileset -> with(tileset, polygons));
    }

    /** A tile that loses its last polygon no longer collides. */
    private Tileset with(Tileset tileset, List<List<Vec2>> polygons) {
        TileInfo tile = tileset.info(tile().id());
        if (polygons.equals(tile.polygons())) {
            return tileset;
        }
        return tileset.withTiles(List.of(
                polygons.isEmpty()
                        ? tile.withCollision(TileInfo.Collision.NONE, polygons)
                        : ChosenTilesModel.withShape(tile, polygons)));
    }

    private List<List<Vec2>> polygons() {
        return tile().polygons();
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
