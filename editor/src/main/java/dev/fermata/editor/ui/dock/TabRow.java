package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import software.coley.bentofx.control.ContentWrapper;
import software.coley.bentofx.control.HeaderPane;
import software.coley.bentofx.dockable.Dockable;
import software.coley.bentofx.layout.container.DockContainerLeaf;
import software.coley.bentofx.util.DragUtils;

/** A group's tabs and content. The controls of the panel that shows stand at the end of the tabs. */
final class TabRow extends HeaderPane {
    TabRow(DockContainerLeaf group) {
        super(group);
        // BentoFX would consume every drag, also one of files that is meant for the window.
        ContentWrapper content = getContentWrapper();
        EventHandler<? super DragEvent> dragOver = content.getOnDragOver();
        content.setOnDragOver(event -> {
            if (DragUtils.extractIdentifier(event.getDragboard()) != null) {
                dragOver.handle(event);
            }
        });
    }

    @Override
    protected Node[] createButtonArray() {
        StackPane controls = new StackPane();
        ObservableValue<Dockable> selected = getContainer().selectedDockableProperty();
        selected.subscribe(each ->
                controls.getChildren().setAll(each instanceof PanelSlot slot ? List.of(slot.controls()) : List.of()));
        Button allTabs = Focus.byTabOnly(createDockableListButton());
        allTabs.setGraphic(new FontIcon(MaterialDesignC.CHEVRON_DOWN));
        Widgets.setTooltip(Widgets.styled(allTabs, "icon"), "All tabs");
        return new Node[] {allTabs, controls};
    }
}
