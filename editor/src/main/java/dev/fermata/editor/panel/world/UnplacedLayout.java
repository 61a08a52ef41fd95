package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.levels.PlacedLevel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lays out the levels that have no place in the world, in rows under those that have. */
final class UnplacedLayout {
    private static final int PER_ROW = 4;

    /** The gap between two, as a share of the largest one's longer side. */
    private static final double GAP = 0.12;

    private final Map<String, PlacedLevel> laid = new HashMap<>();

    /**
     * Returns the levels with their places. They keep those from call to call, unless one is new or is covered.
     *
     * @param sizes each scene's bounds in its own coordinates
     */
    List<PlacedLevel> layOut(Map<String, Rect> sizes, String world, List<PlacedLevel> placed) {
        laid.keySet().retainAll(sizes.keySet());
        boolean holds = sizes.entrySet().stream().allMatch(each -> {
            PlacedLevel old = laid.get(each.getKey());
            return old != null
                    && old.world().equals(world)
                    && old.localBounds().equals(each.getValue())
                    && placed.stream().noneMatch(other -> old.neighbor(other).isPresent());
        });
        if (!holds) {
            layOutAnew(sizes, world, placed.stream().map(PlacedLevel::bounds).reduce(Rect::union));
        }
        return sizes.keySet().stream().map(laid::get).toList();
    }

    private void layOutAnew(Map<String, Rect> sizes, String world, Optional<Rect> taken) {
        double gap = Math.ceil(GAP
                * sizes.values().stream()
                        .mapToDouble(size -> Math.max(size.width(), size.height()))
                        .max()
                        .orElse(0));
        int perRow = Math.max(PER_ROW, (int) Math.sqrt(sizes.size()));
        double left = taken.map(Rect::x).orElse(0.0);
        double x = left;
        double y = taken.map(all -> all.bottom() + 2 * gap).orElse(0.0);
        double bottom = y;
        int count = 0;
        for (Map.Entry<String, Rect> each : sizes.entrySet()) {
            Rect size = each.getValue();
            laid.put(
                    each.getKey(),
                    new PlacedLevel(
                            each.getKey(),
                            world,
                            Math.min(x, PlacedLevel.LARGEST),
                            Math.min(y, PlacedLevel.LARGEST),
                            size.width(),
                            size.height(),
                            new Vec2(size.x(), size.y())));
            x += size.width() + gap;
            bottom = Math.max(bottom, y + size.height());
            if (++count % perRow == 0) {
                x = left;
                y = bottom + gap;
            }
        }
    }
}
