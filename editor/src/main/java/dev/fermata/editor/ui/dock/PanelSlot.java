package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Shortcuts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import software.coley.bentofx.control.Header;

/** The tab of the panels with one title. Each document has such a panel, and the active document's shows here. */
final class PanelSlot extends Slot {
    private final DockPlace home;
    private final boolean onDemand;
    private final HBox controls = Widgets.styled(new HBox(), "panel-controls");
    private final StringProperty badge = new SimpleStringProperty("");
    private Optional<Panel> panel = Optional.empty();

    PanelSlot(Docking docking, Panel first) {
        super(docking);
        home = first.place();
        onDemand = first.isOnDemand();
        setTitle(first.title());
        setClosable(false);
        badge.subscribe(
                (before, text) -> setIconFactory(text.isEmpty() ? null : tab -> Widgets.label(text, "tab-badge")));
        setApart(body());
        body().sceneProperty().subscribe(scene -> updateVisibility());
    }

    DockPlace home() {
        return home;
    }

    /** Whether it may be without a place in the layout. */
    boolean isOnDemand() {
        return onDemand;
    }

    Optional<Panel> panel() {
        return panel;
    }

    HBox controls() {
        return controls;
    }

    /** A document may lack the panel, as a tileset lacks a hierarchy. */
    void show(Optional<Panel> next) {
        panel.ifPresent(old -> old.content().setVisible(false));
        panel = next;
        badge.bind(next.map(Panel::badge).orElseGet(() -> new SimpleStringProperty("")));
        Region content = next.map(Panel::content)
                .orElseGet(() -> Widgets.styled(Widgets.hint("This is for scenes and prefabs."), "absent"));
        content.setMinSize(0, 0);
        body().getChildren().setAll(content);
        controls.getChildren().setAll(next.map(Panel::controls).orElse(List.of()));
        updateVisibility();
    }

    /** Shows its group, ready to take the focus: what is in a control joins the scene only once that is styled. */
    void reveal() {
        select();
        group().setHidden(false);
        body().applyCss();
    }

    @Override
    void prepare(Header header) {
        header.setId("tab-" + getTitle().toLowerCase(Locale.ROOT).replace(' ', '-'));
        setApart(header);
    }

    /** Panels skip their work while they are invisible. */
    private void updateVisibility() {
        panel.ifPresent(shown -> shown.content().setVisible(body().getScene() != null));
    }

    private void setApart(Region part) {
        if (home != DockPlace.LEFT_TOP && home != DockPlace.RIGHT) {
            Shortcuts.setApartFromSelection(part);
        }
    }
}
