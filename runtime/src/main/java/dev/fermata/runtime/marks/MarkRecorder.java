package dev.fermata.runtime.marks;

import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugMark;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Collects the marks of the running frame, and writes them to the world when it ends. Those outside a frame are dropped. */
public final class MarkRecorder {
    /** The most marks in a frame, and the most paths. Each is a call to JavaFX in every redraw. */
    public static final int MAX_MARKS = 2000;

    /** The most points of those marks together, and of those paths. A point takes eight bytes. */
    public static final int MAX_POINTS = 20_000;

    private static final Writer WRITER = new Writer("marks");
    private static final Color FOUND = Color.of("#fff08a");
    private static final Color NOT_FOUND = Color.of("#f85149");

    /** What is left of a frame's limits. */
    private static final class Allowance {
        private int marks;
        private int points;

        boolean take(int wantedPoints) {
            boolean fits = marks > 0 && wantedPoints <= points;
            if (fits) {
                marks--;
                points -= wantedPoints;
            }
            return fits;
        }

        void reset(boolean open) {
            marks = open ? MAX_MARKS : 0;
            points = MAX_POINTS;
        }
    }

    private final World world;
    private final List<DebugMark> marks = new ArrayList<>();
    private final Map<EntityNode, List<DebugMark>> paths = new LinkedHashMap<>();
    private final Allowance forMarks = new Allowance();
    private final Allowance forPaths = new Allowance();
    private boolean inFrame;

    public MarkRecorder(World world) {
        this.world = world;
    }

    public void beginFrame() {
        open(true);
    }

    /** Returns false if the frame has too many marks for this one. */
    public boolean add(DebugMark mark) {
        if (!forMarks.take(mark.points().size())) {
            return !inFrame;
        }
        return marks.add(mark);
    }

    /** Notes a path by its corners. */
    public void addPath(EntityNode seeker, List<Vec2> corners) {
        addSearch(seeker, DebugMark.Kind.LINES, corners, FOUND);
    }

    public void addFailedSearch(EntityNode seeker, Vec2 start, Vec2 goal) {
        addSearch(seeker, DebugMark.Kind.ARROW, List.of(start, goal), NOT_FOUND);
    }

    public void endFrame() {
        if (!marks.isEmpty() || !paths.isEmpty() || world.root().has(MarksFeature.MARKS)) {
            world.writeAs(WRITER);
            store();
            world.writeAs(Writer.HAND);
        }
        open(false);
    }

    private void addSearch(EntityNode seeker, DebugMark.Kind kind, List<Vec2> points, Color color) {
        // A layer that is scaled beyond all numbers can be searched, but not drawn.
        if (points.stream().allMatch(point -> Double.isFinite(point.x() + point.y())) && forPaths.take(points.size())) {
            paths.computeIfAbsent(seeker, unused -> new ArrayList<>()).add(new DebugMark(kind, points, color, ""));
        }
    }

    private void store() {
        if (marks.isEmpty()) {
            world.put(world.root(), MarksFeature.MARKS, null);
        } else {
            world.setGlobal(MarksFeature.MARKS, new Marks(pack(marks, LongStream.builder())));
        }
        long frame = world.global(Clock.TYPE).frame();
        paths.forEach((seeker, found) -> {
            if (seeker.alive()) {
                world.set(
                        seeker,
                        MarksFeature.FOUND_PATHS,
                        new FoundPaths(pack(found, LongStream.builder().add(frame))));
            }
        });
    }

    private static long[] pack(List<DebugMark> all, LongStream.Builder words) {
        all.forEach(mark -> Marks.pack(mark, words));
        return words.build().toArray();
    }

    private void open(boolean open) {
        inFrame = open;
        marks.clear();
        paths.clear();
        forMarks.reset(open);
        forPaths.reset(open);
    }
}
