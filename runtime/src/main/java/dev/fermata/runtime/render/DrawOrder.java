package dev.fermata.runtime.render;

import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides what is drawn over what. */
final class DrawOrder {
    private record Placed(Drawing drawing, double depth) {}

    private DrawOrder() {}

    /** Sorts drawings that are in the hierarchy's order by their own order and then by y, and puts those in screen space last. */
    static void sort(List<Drawing> list, World world, TransformSystem transforms) {
        if (!world.with(YSortFeature.Y_SORT).isEmpty()) {
            sortByY(list, transforms);
        }
        list.sort(Comparator.comparingInt(Drawing::order));
        if (!world.with(ViewFeature.SCREEN_SPACE).isEmpty()) {
            Map<Boolean, List<Drawing>> onScreen = list.stream()
                    .collect(Collectors.partitioningBy(
                            drawing -> drawing.entity().selfOrAncestor(node -> node.has(ViewFeature.SCREEN_SPACE))));
            list.clear();
            list.addAll(onScreen.getOrDefault(false, List.of()));
            list.addAll(onScreen.getOrDefault(true, List.of()));
        }
    }

    private static void sortByY(List<Drawing> list, TransformSystem transforms) {
        List<Placed> placed = new ArrayList<>(list.size());
        EntityNode last = null;
        double depth = 0;
        for (Drawing drawing : list) {
            if (drawing.entity() != last) {
                last = drawing.entity();
                depth = YSortFeature.depthOf(last, transforms);
            }
            placed.add(new Placed(drawing, depth));
        }
        placed.sort(Comparator.comparingDouble(Placed::depth));
        list.clear();
        placed.forEach(each -> list.add(each.drawing()));
    }
}
