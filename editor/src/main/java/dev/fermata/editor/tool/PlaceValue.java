package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.motion.Polyline;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value that has a form in the viewport. Its points are in its own space. */
sealed interface PlaceValue {
    /**
     * A point of it that can be dragged.
     *
     * @param movedTo the value with this point in another place
     * @param removed the value without this point, if it can do without
     * @param adds whether dragging it makes a new point
     */
    record Handle(Vec2 at, Function<Vec2, PlaceValue> movedTo, Supplier<Optional<PlaceValue>> removed, boolean adds) {
        Handle(Vec2 at, Function<Vec2, PlaceValue> movedTo) {
            this(at, movedTo, Optional::empty, false);
        }
    }

    /** There is at least one, unless it is an empty list. Its label stands by the first. */
    List<Handle> handles();

    /** The line to draw. */
    List<Vec2> outline();

    Value toValue();

    /** A single place. An offset has a line from its entity. */
    record Point(Vec2 at, boolean offset) implements PlaceValue {
        @Override
        public List<Handle> handles() {
            return List.of(new Handle(at, to -> new Point(to, offset)));
        }

        @Override
        public List<Vec2> outline() {
            return offset ? List.of(Vec2.ZERO, at) : List.of();
        }

        @Override
        public Value toValue() {
            return Fields.of("x", Value.of(at.x())).with("y", Value.of(at.y()));
        }
    }

    /** A circle around the origin, whose radius stays within its field's range. */
    record Radius(double length, FieldType field) implements PlaceValue {
        @Override
        public List<Handle> handles() {
            return Stream.of(new Vec2(0, -1), new Vec2(1, 0), new Vec2(0, 1), new Vec2(-1, 0))
                    .map(side -> new Handle(side.times(length), to -> withLength(Math.abs(to.dot(side)))))
                    .toList();
        }

        @Override
        public List<Vec2> outline() {
            return closed(Outlines.circle(length));
        }

        @Override
        public Value toValue() {
            return Value.of(length);
        }

        private Radius withLength(double wanted) {
            boolean whole = field.type().core() instanceof NumberType type && type.isWhole();
            double rounded = whole ? Math.rint(wanted) : wanted;
            return new Radius(
                    Math.max(field.hint().min(), Math.min(rounded, field.hint().max())), field);
        }
    }

    /** A rectangle, which is resized by its corners and edges and moved by its middle. */
    record Box(Rect rect) implements PlaceValue {
        @Override
        public List<Handle> handles() {
            Vec2 near = new Vec2(rect.x(), rect.y());
            Vec2 far = new Vec2(rect.right(), rect.bottom());
            List<Handle> handles = new ArrayList<>();
            for (int i = 0; i < 9; i++) {
                int column = i % 3;
                int row = i / 3;
                Vec2 at = near.plus(new Vec2(rect.width() * column, rect.height() * row).times(0.5));
                handles.add(new Handle(
                        at,
                        to -> new Box(
                                column == 1 && row == 1
                                        ? new Rect(
                                                rect.x() + Math.rint(to.x() - at.x()),
                                                rect.y() + Math.rint(to.y() - at.y()),
                                                rect.width(),
                                                rect.height())
                                        : Rect.between(
                                                new Vec2(column == 0 ? to.x() : near.x(), row == 0 ? to.y() : near.y()),
                                                new Vec2(
                                                        column == 2 ? to.x() : far.x(),
                                                        row == 2 ? to.y() : far.y())))));
            }
            return handles;
        }

        @Override
        public List<Vec2> outline() {
            return closed(Outlines.corners(rect));
        }

        @Override
        public Value toValue() {
            return ValueTypes.ofBuiltIn(Rect.class).toValue(rect, References.NONE);
        }
    }

    /**
     * A path's points, or a script's list of them.
     *
     * @param fewest how many it can't do without
     */
    record Points(List<Vec2> points, boolean closed, boolean smooth, int fewest) implements PlaceValue {
        /** The points come first, in their order, and then the handles between them. */
        @Override
        public List<Handle> handles() {
            List<Handle> handles = new ArrayList<>();
            for (int i = 0; i < points.size(); i++) {
                int index = i;
                handles.add(new Handle(
                        points.get(i),
                        to -> changed(all -> all.set(index, to)),
                        () -> points.size() > fewest
                                ? Optional.of(changed(all -> all.remove(index)))
                                : Optional.empty(),
                        false));
            }
            if (points.size() > 1 && canGrow()) {
                Polyline line = line();
                for (int i = 0; i < line.spans(); i++) {
                    int after = i + 1;
                    Vec2 middle = line.pointAt((line.distanceOfPoint(i) + line.distanceOfPoint(after)) / 2);
                    handles.add(new Handle(middle, to -> changed(all -> all.add(after, to)), Optional::empty, true));
                }
            }
            return handles;
        }

        @Override
        public List<Vec2> outline() {
            return points.isEmpty() ? points : line().corners();
        }

        @Override
        public Value toValue() {
            return Value.Items.of(points.stream().map(point -> new Point(point, false).toValue()));
        }

        boolean canGrow() {
            return points.size() < PathShape.MAX_POINTS;
        }

        Points plus(Vec2 point) {
            return changed(all -> all.add(point));
        }

        private Polyline line() {
            return new Polyline(PathShape.polyline(points).withClosed(closed).withSmooth(smooth), Matrix.IDENTITY);
        }

        private Points changed(Consumer<List<Vec2>> change) {
            List<Vec2> all = new ArrayList<>(points);
            change.accept(all);
            return new Points(all, closed, smooth, fewest);
        }
    }

    private static List<Vec2> closed(List<Vec2> corners) {
        return Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList();
    }
}
