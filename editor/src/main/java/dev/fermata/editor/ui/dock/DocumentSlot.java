package dev.fermata.editor.ui.dock;

import java.util.List;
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

    private final BooleanProperty current = new SimpleBooleanProperty();
    private final ObjectProperty<Ikon> icon = new SimpleObjectProperty<>(MaterialDesignF.FILE_OUTLINE);
    private Runnable onChosen = () -> {};
    private Runnable onCloseRequest = () -> {};

    DocumentSlot(Docking docking) {
        super(docking);
        setCanBeDroppedToNewWindow(false);
        setTooltip(new Tooltip());
        icon.subscribe(picture -> setIconFactory(unused -> new FontIcon(picture)));
        body().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> choose());
        body().focusWithinProperty().subscribe((was, within) -> {
            if (within) {
                choose();
            }
        });
    }

    static boolean isIn(DockContainer container) {
        return container.getDockables().stream().anyMatch(DocumentSlot.class::isInstance);
    }

    /** Sets what runs when its tab is selected, and when the user turns to its content. */
    public void setOnChosen(Runnable listener) {
        onChosen = listener;
    }

    /** Sets what the tab's close button runs. The tab stays until it is removed. */
    public void setOnCloseRequest(Runnable listener) {
        onCloseRequest = listener;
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

    void choose() {
        onChosen.run();
    }

    void requestClose() {
        onCloseRequest.run();
    }

    /** Lets go of the document, because JavaFX goes on holding the content that a group showed last. */
    void dispose() {
        body().getChildren().clear();
        onChosen = () -> {};
        onCloseRequest = () -> {};
        setMenu(List::of);
    }

    @Override
    void prepare(Header header) {
        header.getStyleClass().add("document-tab");
        current.subscribe(on -> header.pseudoClassStateChanged(CURRENT, on));
    }
}
