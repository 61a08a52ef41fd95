package dev.fermata.editor.ui.dock;

import dev.fermata.runtime.engine.Trigger;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import software.coley.bentofx.control.Header;
import software.coley.bentofx.layout.DockContainer;

/** The tab of an open document. */
public final class DocumentSlot extends Slot {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Trigger chosen = new Trigger();
    private final Trigger closeRequested = new Trigger();
    private final BooleanProperty current = new SimpleBooleanProperty();
    private final ObjectProperty<Ikon> icon = new SimpleObjectProperty<>(MaterialDesignF.FILE_OUTLINE);

    DocumentSlot(Docking docking) {
        super(docking);
        setCanBeDroppedToNewWindow(false);
        setTooltip(new Tooltip());
        icon.subscribe(picture -> setIconFactory(unused -> new FontIcon(picture)));
        body().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> chosen.emit());
        body().focusWithinProperty().subscribe((was, within) -> {
            if (within) {
                chosen.emit();
            }
        });
    }

    static boolean isIn(DockContainer container) {
        return container.getDockables().stream().anyMatch(DocumentSlot.class::isInstance);
    }

    /** Emitted when its tab is selected, and when the user turns to its content. */
    public Trigger chosen() {
        return chosen;
    }

    /** Emitted by the tab's close button. The tab stays until it is removed. */
    public Trigger closeRequested() {
        return closeRequested;
    }

    public void setContent(Region content) {
        body().getChildren().setAll(content);
    }

    public void setLabel(Ikon picture, String title, String tooltip) {
        icon.set(picture);
        setTitle(title);
        getTooltip().setText(tooltip);
    }

    /** Marks the one document that the panels show. */
    public void setCurrent(boolean isCurrent) {
        current.set(isCurrent);
    }

    @Override
    void prepare(Header header) {
        header.getStyleClass().add("document-tab");
        current.subscribe(on -> header.pseudoClassStateChanged(CURRENT, on));
    }
}
