package dev.fermata.runtime.prefab;

import dev.fermata.runtime.report.Message;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a prefab is made from.
 *
 * @param inner the prefabs of its instances, by file; one that can't be read is absent
 * @param files those files and, at any depth, the ones that they use
 * @param deepest the longest chain of files below the prefab
 * @param notes warnings about its instances, at any depth
 */
record Nesting(
        Map<String, Prefab> inner, Set<String> files, List<String> deepest, ExpandedSize size, Set<Message> notes) {
    static final Nesting NONE = flat(ExpandedSize.ZERO);

    static Nesting flat(ExpandedSize size) {
        return new Nesting(Map.of(), Set.of(), List.of(), size, Set.of());
    }
}
