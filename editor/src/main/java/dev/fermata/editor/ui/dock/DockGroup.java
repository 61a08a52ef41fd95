package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Side;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import software.coley.bentofx.dockable.Dockable;
import software.coley.bentofx.layout.container.DockContainerLeaf;

/** Tabs that share one place. A hidden group keeps its place in the layout, so that it comes back as it was. */
final class DockGroup extends DockContainerLeaf {
    private static final PseudoClass ALONE = PseudoClass.getPseudoClass("alone");

    private final Docking docking;
    private final Region dropHint = Widgets.styled(new Region(), "drop-hint");

    /** The tabs that have been in front, the latest first. */
    private final Deque<Dockable> used = new ArrayDeque<>();

    private boolean hidden;

    DockGroup(Docking docking, String identifier) {
        super(docking, identifier);
        this.docking = docking;
        setMinSize(0, 0);
        dropHint.setManaged(false);
        dropHint.setMouseTransparent(true);
        dropHint.setVisible(false);
        getChildren().add(dropHint);
        getDockables().addListener((ListChangeListener<Dockable>) change -> placeTabs());
    }

    boolean isHidden() {
        return hidden;
    }

    /** Whether the active document has none of its panels, as a tileset has no timeline. */
    boolean isUnused() {
        return !getDockables().isEmpty()
                && getDockables().stream()
                        .allMatch(tab ->
                                tab instanceof PanelSlot slot && slot.panel().isEmpty());
    }

    void setHidden(boolean hide) {
        hidden = hide;
        requestLayout();
        docking.changed().emit();
    }

    /** The panel that shows, if the active document has it. */
    Optional<Panel> panel() {
        return getSelectedDockable() instanceof PanelSlot slot ? slot.panel() : Optional.empty();
    }

    @Override
    public boolean selectDockable(@Nullable Dockable next) {
        // JavaFX would give a hidden panel's focus to the next control, such as an entity's name.
        boolean losesFocus = getSelectedDockable() instanceof PanelSlot old
                && old != next
                && (Focus.isWithin(Focus.ownerAround(this), old.body()) || hasFocusOnTab(old));
        if (next != null && getDockables().contains(next)) {
            used.remove(next);
            used.push(next);
        }
        if (next instanceof Slot slot) {
            slot.dropStylesUnlessFrom(getScene());
        }
        boolean selected = super.selectDockable(next);
        if (losesFocus && next != null) {
            getHeader(next).requestFocus();
        }
        return selected;
    }

    private boolean hasFocusOnTab(Dockable tab) {
        return getHeader(tab) != null && getHeader(tab) == Focus.ownerAround(this);
    }

    /** The tab that was in front before comes back, where BentoFX would take the neighbour. */
    @Override
    public boolean removeDockable(Dockable leaving) {
        used.remove(leaving);
        if (getSelectedDockable() == leaving && !used.isEmpty()) {
            selectDockable(used.getFirst());
        }
        return super.removeDockable(leaving);
    }

    /** BentoFX asks for the focus whenever a tab is selected, but a pause that shows a script must not move it. */
    @Override
    public void requestFocus() {}

    /** BentoFX's own hint is red, whatever the theme. */
    @Override
    public void drawCanvasHint(Region target, @Nullable Side side) {
        Bounds whole = sceneToLocal(target.localToScene(target.getLayoutBounds()));
        double width = whole.getWidth() / (side != null && side.isVertical() ? 2 : 1);
        double height = whole.getHeight() / (side != null && side.isHorizontal() ? 2 : 1);
        dropHint.resizeRelocate(
                whole.getMinX() + (side == Side.RIGHT ? width : 0),
                whole.getMinY() + (side == Side.BOTTOM ? height : 0),
                width,
                height);
        dropHint.setVisible(true);
    }

    @Override
    public void clearCanvas() {
        dropHint.setVisible(false);
    }

    /** A strip that is alone has its tab at the side, where it takes no height from the viewport. */
    private void placeTabs() {
        boolean strip = getDockables().size() == 1
                && getDockables().get(0) instanceof PanelSlot slot
                && slot.home() == DockPlace.UNDER_VIEWPORT;
        pseudoClassStateChanged(ALONE, getDockables().size() == 1 && !DocumentSlot.isIn(this));
        setSide(strip ? Side.LEFT : Side.TOP);
    }
}
