package dev.fermata.editor.ui;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.Notifications;
import org.controlsfx.control.PopOver;

/** Small windows over the editor's, which block nothing. */
public final class PopUps {
    private static final Duration NOTIFICATION_TIME = Duration.seconds(12);

    private PopUps() {}

    /** Shows the content beside its owner, until Escape or a click elsewhere. */
    public static PopOver popOver(Node owner, PopOver.ArrowLocation location, Node content) {
        PopOver popOver = new PopOver(Widgets.styled(new StackPane(content), "pop-over-content"));
        popOver.getRoot().getStylesheets().add(Theme.styleSheet());
        popOver.setArrowLocation(location);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // An arrow and round corners would leave a white margin on a desktop without a compositor.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        // Otherwise a text field that has the focus would get the keys too.
        owner.requestFocus();
        popOver.show(owner, 0);
        return popOver;
    }

    /** Tells of background work that has ended, in a corner of the window. It takes no keys, and goes by itself. */
    public static void notification(Node owner, String title, String text, Runnable onClick) {
        Notifications.create()
                .owner(owner)
                .title(title)
                .text(text)
                .hideCloseButton()
                .hideAfter(NOTIFICATION_TIME)
                .onAction(event -> onClick.run())
                .show();
    }
}
