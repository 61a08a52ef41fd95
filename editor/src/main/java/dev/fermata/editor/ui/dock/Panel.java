package dev.fermata.editor.ui.dock;

import dev.fermata.runtime.engine.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A panel as its feature has registered it. The window docks it once every feature is installed. */
public final class Panel {
    private final DockPlace place;
    private final String title;
    private final Region content;
    private final List<Node> controls = new ArrayList<>();
    private final DoubleProperty extraHeight = new SimpleDoubleProperty();
    private final StringProperty badge = new SimpleStringProperty("");
    private final Trigger selectRequested = new Trigger();
    private final Trigger revealRequested = new Trigger();
    private @Nullable DoubleProperty size;
    private boolean onDemand;

    Panel(DockPlace place, String title, Region content) {
        this.place = place;
        this.title = title;
        this.content = content;
    }

    /** Adds controls that stand at the end of the row of tabs while this panel shows. */
    public Panel withControls(Node... nodes) {
        controls.addAll(List.of(nodes));
        return this;
    }

    /** Gives the dock a size of its own while this panel shows. */
    public Panel withSize(DoubleProperty setting) {
        size = setting;
        return this;
    }

    /** Makes the dock this many pixels taller than the user has set it, for content that shows only at times. */
    public Panel withExtraHeight(ObservableValue<? extends Number> pixels) {
        extraHeight.bind(pixels);
        return this;
    }

    /** Leaves the panel out of the default layout. It opens when it is revealed, and the user can close it again. */
    public Panel onDemand() {
        onDemand = true;
        return this;
    }

    boolean isOnDemand() {
        return onDemand;
    }

    /** Brings its tab to the front, and leaves a hidden dock hidden. */
    public void select() {
        selectRequested.emit();
    }

    /** Opens it if it is closed, brings its tab to the front, and shows its dock. */
    public void reveal() {
        revealRequested.emit();
    }

    DockPlace place() {
        return place;
    }

    public String title() {
        return title;
    }

    /** A short text, such as a count, that draws the eye to its tab. It is empty for none. */
    public StringProperty badge() {
        return badge;
    }

    public Region content() {
        return content;
    }

    public List<Node> controls() {
        return List.copyOf(controls);
    }

    public Optional<DoubleProperty> size() {
        return Optional.ofNullable(size);
    }

    public ObservableValue<Number> extraHeight() {
        return extraHeight;
    }

    public Trigger selectRequested() {
        return selectRequested;
    }

    public Trigger revealRequested() {
        return revealRequested;
    }
}
