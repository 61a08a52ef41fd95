package dev.fermata.editor.ui.dock;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Side;
import software.coley.bentofx.dockable.Dockable;
import software.coley.bentofx.event.DockEvent;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerBranch;

/** The tabs of the open documents, in one group or in several side by side. */
public final class DocumentArea {
    private final Docking docking;
    private final DockContainerBranch root;
    private boolean arranging;

    DocumentArea(Docking docking, DockContainerBranch root) {
        this.docking = docking;
        this.root = root;
        docking.events().addEventListener(event -> {
            if (event instanceof DockEvent.DockableClosing closing && closing.dockable() instanceof DocumentSlot slot) {
                closing.cancel();
                // BentoFX goes on using the tab and its group after this event.
                Platform.runLater(slot::requestClose);
            } else if (event instanceof DockEvent.DockableSelected selected
                    && selected.dockable() instanceof DocumentSlot slot
                    && !arranging) {
                slot.choose();
            }
        });
    }

    /** Adds a tab to the group of another, or to the first group. It isn't selected unless it is alone. */
    public DocumentSlot add(Optional<DocumentSlot> neighbour) {
        DocumentSlot slot = new DocumentSlot(docking);
        neighbour
                .map(Slot::group)
                .or(() -> documentGroups().findFirst())
                .orElseGet(() -> {
                    DockGroup first = docking.newGroup();
                    root.addContainer(first);
                    return first;
                })
                .addDockable(slot);
        return slot;
    }

    /** At least one tab must stay. */
    public void remove(DocumentSlot slot) {
        quietly(() -> slot.group().removeDockable(slot));
        slot.dispose();
    }

    /** The tabs of each group, from the left. */
    public List<List<DocumentSlot>> groups() {
        return documentGroups()
                .map(group -> group.getDockables().stream()
                        .map(DocumentSlot.class::cast)
                        .toList())
                .toList();
    }

    /** Moves a tab to the next group. If there is only one, it gets a new group at the right. */
    public void moveToNextGroup(DocumentSlot slot) {
        List<DockGroup> groups = documentGroups().toList();
        DockGroup target = groups.size() == 1
                ? Containers.addBeside(slot.group(), Side.RIGHT, 0)
                : groups.get((groups.indexOf(slot.group()) + 1) % groups.size());
        quietly(() -> Containers.move(slot, target));
    }

    /** Puts all the tabs into these groups, side by side, with the given ones in front. */
    public void arrange(List<List<DocumentSlot>> groups, Predicate<DocumentSlot> inFront) {
        List<DocumentSlot> selected =
                groups.stream().flatMap(List::stream).filter(inFront).toList();
        quietly(() -> {
            DockGroup target = gather();
            DockGroup first = target;
            first.setPruneWhenEmpty(false);
            List.copyOf(first.getDockables()).forEach(first::removeDockable);
            for (List<DocumentSlot> group : groups) {
                target = target.getDockables().isEmpty() ? target : Containers.addBeside(target, Side.RIGHT, 0);
                target.addDockables(group.toArray(Dockable[]::new));
            }
            first.setPruneWhenEmpty(true);
            selected.forEach(Slot::select);
        });
    }

    /** Moves all the tabs into the first group, and returns that. */
    DockGroup gather() {
        DockGroup first = documentGroups().findFirst().orElseThrow();
        quietly(() -> groups().stream().skip(1).flatMap(List::stream).forEach(slot -> Containers.move(slot, first)));
        return first;
    }

    /** The smallest container that holds all the documents. */
    DockContainer container() {
        long count = documentGroups().count();
        return Stream.<DockContainer>iterate(
                        documentGroups().findFirst().orElseThrow(), Objects::nonNull, DockContainer::getParentContainer)
                .filter(each ->
                        Containers.groups(each).filter(DocumentSlot::isIn).count() == count)
                .findFirst()
                .orElseThrow();
    }

    private Stream<DockGroup> documentGroups() {
        return Containers.groups(root).filter(DocumentSlot::isIn);
    }

    /** Tabs that come to the front only in passing aren't the user's choice. */
    private void quietly(Runnable work) {
        boolean before = arranging;
        arranging = true;
        try {
            work.run();
        } finally {
            arranging = before;
        }
    }
}
