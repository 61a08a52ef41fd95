package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import software.coley.bentofx.control.Header;
import software.coley.bentofx.dockable.Dockable;

/** A tab and the room for its content. */
public abstract sealed class Slot extends Dockable permits PanelSlot, DocumentSlot {
    private final StackPane body = Widgets.styled(new StackPane(), "panel");
    private Supplier<List<MenuItem>> menu = List::of;

    private @Nullable Scene styledIn;

    Slot(Docking docking) {
        super(docking, UUID.randomUUID().toString());
        body.setMinSize(0, 0);
        nodeProperty().set(body);
        body.sceneProperty().subscribe(scene -> styledIn = scene == null ? styledIn : scene);
    }

    /** Whether its tab is in front. */
    public final boolean isSelected() {
        return getContainer() != null && getContainer().getSelectedDockable() == this;
    }

    /** Brings its tab to the front. */
    public final void select() {
        inContainer(group -> group.selectDockable(this));
    }

    /** Sets what makes the items of its tab's context menu. */
    public final void setMenu(Supplier<List<MenuItem>> items) {
        menu = items;
    }

    final List<MenuItem> menu() {
        return menu.get();
    }

    final StackPane body() {
        return body;
    }

    final DockGroup group() {
        return (DockGroup) Objects.requireNonNull(getContainer());
    }

    /**
     * Call this before the content joins a scene. JavaFX would look up the styles that it had in another window by their
     * numbers there, and log what it finds, so a scene without styles clears them.
     */
    final void dropStylesUnlessFrom(@Nullable Scene scene) {
        if (scene != null && styledIn != null && styledIn != scene && body.getScene() == null) {
            Group holder = new Group();
            new Scene(holder).setUserAgentStylesheet("data:text/css,");
            holder.getChildren().add(body);
            holder.getChildren().clear();
        }
    }

    /** BentoFX makes a new header whenever the tab moves. */
    abstract void prepare(Header header);
}
