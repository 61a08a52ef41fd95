package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.dock.Layout.Part;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import software.coley.bentofx.dockable.Dockable;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerBranch;

/** Converts between the parts of a {@link Layout} and BentoFX's containers. */
final class LayoutTrees {
    private LayoutTrees() {}

    /** Of several groups of documents, only the one that is given counts. */
    static Optional<Part> capture(DockContainer container, DockGroup documents) {
        if (container instanceof DockContainerBranch branch) {
            List<Part> parts = branch.getChildContainers().stream()
                    .flatMap(child -> capture(child, documents).stream())
                    .toList();
            return parts.size() == 2 && branch instanceof DockSplit split
                    ? Optional.of(new Layout.Split(
                            split.getOrientation(), parts.get(0), split.size(0), parts.get(1), split.size(1)))
                    : parts.stream().findFirst();
        }
        DockGroup group = (DockGroup) container;
        if (group == documents) {
            return Optional.of(new Layout.Documents());
        }
        return Optional.ofNullable(group.getSelectedDockable())
                .filter(PanelSlot.class::isInstance)
                .map(selected -> new Layout.Group(
                        group.getDockables().stream().map(Dockable::getTitle).toList(),
                        selected.getTitle(),
                        group.isHidden()));
    }

    /**
     * Makes the containers of a part. Whatever is unknown, or named for the second time, is left out.
     *
     * @param panels those that have no place yet, by their titles; the ones that get a place are removed
     * @param documents holds their group until that has a place
     */
    static Optional<DockContainer> build(
            Docking docking, Part part, Map<String, PanelSlot> panels, Queue<DockGroup> documents) {
        if (part instanceof Layout.Split stored) {
            Optional<DockContainer> first = build(docking, stored.first(), panels, documents);
            Optional<DockContainer> second = build(docking, stored.second(), panels, documents);
            if (first.isEmpty() || second.isEmpty()) {
                return first.or(() -> second);
            }
            DockSplit split = docking.newSplit();
            split.setOrientation(stored.orientation());
            split.addContainers(first.get(), second.get());
            split.setSizes(stored.firstSize(), stored.secondSize());
            return Optional.of(split);
        }
        if (part instanceof Layout.Group stored) {
            DockGroup group = docking.newGroup();
            stored.panels().stream()
                    .map(panels::remove)
                    .filter(Objects::nonNull)
                    .forEach(group::addDockable);
            group.getDockables().stream()
                    .filter(each -> each.getTitle().equals(stored.selected()))
                    .forEach(group::selectDockable);
            group.setHidden(stored.hidden());
            return group.getDockables().isEmpty() ? Optional.empty() : Optional.of(group);
        }
        return Optional.ofNullable(documents.poll());
    }
}
