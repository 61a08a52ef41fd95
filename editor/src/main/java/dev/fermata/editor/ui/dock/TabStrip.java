package dev.fermata.editor.ui.dock;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import software.coley.bentofx.control.Headers;
import software.coley.bentofx.layout.container.DockContainerLeaf;

/** The tabs of a group. Those that don't fit are cut off, and a button then lists them all. */
final class TabStrip extends Headers {
    private final BooleanProperty cutOff = new SimpleBooleanProperty();
    private double lastNeeded;

    TabStrip(DockContainerLeaf group, Orientation orientation, Side side) {
        super(group, orientation, side);
        setupClip();
    }

    /** Whether a part of any tab is out of sight. */
    @Override
    public BooleanProperty overflowingProperty() {
        return cutOff;
    }

    /** The style sheet sets the row's height. */
    @Override
    protected void setupMinSizeTracking() {}

    /** BentoFX counts only a tab that is wholly out of sight. */
    @Override
    protected void layoutHorizontal() {
        super.layoutHorizontal();
        double needed = getChildren().stream()
                .mapToDouble(tab -> tab.getLayoutBounds().getWidth())
                .sum();
        cutOff.set(needed > getWidth());
        if (cutOff.get() && needed != lastNeeded) {
            // BentoFX has scrolled to the selected tab by the widths from before this layout.
            Platform.runLater(this::requestLayout);
        }
        lastNeeded = needed;
    }
}
