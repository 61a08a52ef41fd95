package dev.fermata.runtime.render;

import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides what is drawn over what. */
final class DrawOrder {
    private DrawOrder() {}

    /** Sorts drawings that are in the hierarchy's order by their own order, and puts those in screen space last. */
    static void sort(List<Drawing> list, World world) {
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
}
