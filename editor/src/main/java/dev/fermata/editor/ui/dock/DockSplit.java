package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Focus;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerBranch;

/**
 * Two containers with a divider. One keeps its size when the window's changes, and the other takes the rest: the one
 * with documents, or else the first. Two with documents keep their proportion.
 */
final class DockSplit extends DockContainerBranch {
    private static final double MIN_SIZE = 60;

    /** The style sheet's thickness of a divider. */
    private static final double DIVIDER = 1;

    /** The most of the window that panels take beside documents, so that those keep their room when it shrinks. */
    private static final double LARGEST_SHARE = 0.45;

    private final Docking docking;
    private final double[] sizes = new double[2];
    private boolean dragged;

    DockSplit(Docking docking, String identifier) {
        super(docking, identifier);
        this.docking = docking;
        setMinSize(0, 0);
        addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            dragged |= event.getTarget() instanceof Node target
                    && Focus.upFrom(target).anyMatch(this::isDivider);
        });
    }

    /** The size that the first or the second container should have, or 0 for half of the room. */
    double size(int index) {
        return sizes[index];
    }

    void setSizes(double first, double second) {
        sizes[0] = first;
        sizes[1] = second;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double length = getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
        List<DockContainer> parts = getChildContainers();
        if (parts.size() != 2 || length <= DIVIDER) {
            return;
        }
        double first = Math.rint(getDividerPositions()[0] * length - DIVIDER / 2);
        if (dragged) {
            dragged = false;
            remember(0, first);
            remember(1, length - DIVIDER - first);
            docking.changed().emit();
        }
        parts.forEach(part -> part.asRegion().setVisible(!isHidden(part)));
        getChildren().stream()
                .filter(this::isDivider)
                .forEach(divider -> divider.setVisible(parts.stream().noneMatch(DockSplit::isHidden)));
        double wanted = Math.rint(firstSize(length - DIVIDER));
        if (wanted != first) {
            setDividerPosition(0, (wanted + DIVIDER / 2) / length);
            super.layoutChildren();
        }
    }

    private double firstSize(double room) {
        DockContainer first = getChildContainers().get(0);
        DockContainer second = getChildContainers().get(1);
        if (isHidden(first) || isHidden(second)) {
            return isHidden(first) ? 0 : room;
        }
        if (!DocumentSlot.isIn(second)) {
            return room - fixedSize(1, room);
        }
        if (!DocumentSlot.isIn(first)) {
            return fixedSize(0, room);
        }
        return sizes[0] > 0 && sizes[1] > 0 ? room * sizes[0] / (sizes[0] + sizes[1]) : room / 2;
    }

    private double fixedSize(int index, double room) {
        double stored = ownSize(index).map(DoubleProperty::get).orElse(sizes[index]);
        double wanted = stored > 0 ? stored + extra(index) : room / 2;
        double window = getOrientation() == Orientation.HORIZONTAL
                ? getScene().getWidth()
                : getScene().getHeight();
        double most = Math.min(
                room - MIN_SIZE,
                DocumentSlot.isIn(this) ? (window > 0 ? window * LARGEST_SHARE : room) : room - leastOfFirst(room));
        return Math.max(0, Math.min(most, Math.max(MIN_SIZE, wanted)));
    }

    /** Of two panels, the first shrinks with the window, but only to a third of the room or to the size that the user gave it. */
    private double leastOfFirst(double room) {
        return sizes[0] > 0 ? Math.min(sizes[0], room / 3) : ownSize(0).isPresent() ? MIN_SIZE : room / 3;
    }

    private void remember(int index, double size) {
        double plain = Math.max(MIN_SIZE, size - extra(index));
        ownSize(index).ifPresentOrElse(setting -> setting.set(plain), () -> sizes[index] = plain);
    }

    private Optional<DoubleProperty> ownSize(int index) {
        return stackedPanel(index).flatMap(Panel::size);
    }

    private double extra(int index) {
        return stackedPanel(index)
                .map(panel -> panel.extraHeight().getValue().doubleValue())
                .orElse(0.0);
    }

    /** A panel's wishes are heights, so they count only above or below the divider. */
    private Optional<Panel> stackedPanel(int index) {
        return getOrientation() == Orientation.VERTICAL && getChildContainers().get(index) instanceof DockGroup group
                ? group.panel()
                : Optional.empty();
    }

    private boolean isDivider(Node node) {
        return node.getParent() == this && node.getStyleClass().contains("split-pane-divider");
    }

    private static boolean isHidden(DockContainer container) {
        return container instanceof DockContainerBranch branch
                ? branch.getChildContainers().stream().allMatch(DockSplit::isHidden)
                : container instanceof DockGroup group && (group.isHidden() || group.isUnused());
    }
}
