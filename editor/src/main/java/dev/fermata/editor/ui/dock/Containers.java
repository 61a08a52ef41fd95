package dev.fermata.editor.ui.dock;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerBranch;

/** Walks and changes a tree of BentoFX's containers. */
final class Containers {
    private Containers() {}

    /** The groups in a container, from the top left. */
    static Stream<DockGroup> groups(DockContainer container) {
        return container instanceof DockContainerBranch branch
                ? branch.getChildContainers().stream().flatMap(Containers::groups)
                : Stream.of((DockGroup) container);
    }

    /** Puts a new group at one side of a container. A size of 0 gives it half of the room. */
    static DockGroup addBeside(DockContainer neighbour, Side side, double size) {
        Docking docking = (Docking) neighbour.getBento();
        DockContainerBranch parent = Objects.requireNonNull(neighbour.getParentContainer());
        DockGroup group = docking.newGroup();
        DockSplit split = docking.newSplit();
        split.setOrientation(side.isVertical() ? Orientation.HORIZONTAL : Orientation.VERTICAL);
        parent.replaceContainer(neighbour, split);
        if (side == Side.LEFT || side == Side.TOP) {
            split.addContainers(group, neighbour);
            split.setSizes(size, 0);
        } else {
            split.addContainers(neighbour, group);
            split.setSizes(0, size);
        }
        return group;
    }

    /** Moves a tab to the end of a group, and selects it. A group that this empties is removed. */
    static void move(Slot slot, DockGroup target) {
        if (slot.getContainer() != target) {
            slot.inContainer(old -> old.removeDockable(slot));
            target.addDockable(slot);
        }
        target.selectDockable(slot);
    }
}
