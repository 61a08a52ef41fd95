package dev.fermata.editor.panel.timeline;

import dev.fermata.runtime.debug.PastHits;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Marks the frames in which the pausepoints' lines ran, in one row for each pausepoint while they fit. */
final class HitLane extends QueryLane {
    static final double HEIGHT = 14;

    private static final int MOST_ROWS = 3;

    HitLane(QueryLanesModel model, Supplier<VisibleRange> range) {
        super("hit-lane", HEIGHT, model, range);
    }

    @Override
    OptionalLong pick(double frame, double reach) {
        return model.hitNear(frame, reach);
    }

    @Override
    String describe(long frame) {
        return model.describeHits(frame);
    }

    @Override
    String hint() {
        return "In a pause, the frames in which the pausepoints' lines ran.";
    }

    @Override
    void paintFrames(GraphicsContext graphics) {
        List<PastHits> all = model.hits();
        double rowHeight = (HEIGHT - 2) / Math.min(MOST_ROWS, Math.max(1, all.size()));
        graphics.setFill(Color.web("#a371f7"));
        for (int i = 0; i < all.size(); i++) {
            NavigableMap<Long, Integer> frames = all.get(i).frames();
            // One mark stands for all the hits of its pixel.
            Long frame = frames.ceilingKey((long) frameAt(0));
            while (frame != null && x((double) frame) < getWidth()) {
                double x = Math.rint(x((double) frame));
                graphics.fillRect(x - 1.5, 1 + (i % MOST_ROWS) * rowHeight, 3, rowHeight - 1);
                frame = frames.ceilingKey(Math.max(frame + 1, (long) frameAt(x + 2)));
            }
        }
    }
}
