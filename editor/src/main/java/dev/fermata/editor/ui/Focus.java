package dev.fermata.editor.ui;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.GenericStyledArea;
import org.jspecify.annotations.Nullable;

/** Moves the keyboard focus. */
public final class Focus {
    private Focus() {}

    /** Lets Tab reach a control, while a click on it leaves the keys with the game or the field that has them. */
    public static <T extends Node> T byTabOnly(T control) {
        control.focusTraversableProperty().bind(control.pressedProperty().not());
        return control;
    }

    /** Makes Tab skip a control. Use it where an action does the same as the control. */
    public static <T extends Node> T never(T control) {
        control.focusTraversableProperty().unbind();
        control.setFocusTraversable(false);
        return control;
    }

    /** The nodes that Tab reaches in a part of the window, in their order. */
    public static Stream<Node> stopsIn(Node part) {
        if (!part.isVisible() || part.isDisabled()) {
            return Stream.empty();
        }
        List<Node> children = part instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(
                Stream.of(part).filter(Node::isFocusTraversable),
                children.stream().flatMap(Focus::stopsIn));
    }

    /** Focuses the next visible panel, and wraps around from the last to the first. */
    public static void toNextOf(List<Node> panels, boolean forward) {
        List<Node> shown = panels.stream()
                .filter(panel -> upFrom(panel).allMatch(Node::isVisible)
                        && stopsIn(panel).findAny().isPresent())
                .toList();
        int current = IntStream.range(0, shown.size())
                .filter(i -> isWithin(ownerAround(shown.get(i)), shown.get(i)))
                .findFirst()
                .orElse(forward ? -1 : 0);
        if (!shown.isEmpty()) {
            stopsIn(shown.get(Math.floorMod(current + (forward ? 1 : -1), shown.size())))
                    .findFirst()
                    .ifPresent(Node::requestFocus);
        }
    }

    public static boolean isWithin(@Nullable Node inner, Node outer) {
        return upFrom(inner).anyMatch(outer::equals);
    }

    /** The node and its ancestors. */
    public static Stream<Node> upFrom(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    /** What has the focus in a node's window. A panel behind another tab is in no window. */
    public static @Nullable Node ownerAround(Node node) {
        return node.getScene() == null ? null : node.getScene().getFocusOwner();
    }

    /** Runs a command on an Escape that no control in a part of the window has a use for. A script keeps the keys. */
    public static void onUnusedEscape(Node part, Runnable command) {
        part.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            // A control that has moved the focus had a use for the key.
            if (event.getCode() == KeyCode.ESCAPE
                    && event.getTarget() == ownerAround(part)
                    && !(event.getTarget() instanceof GenericStyledArea)) {
                command.run();
            }
        });
        // A list consumes every Escape.
        part.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof ListView) {
                command.run();
            }
        });
    }

    /** A frame to lay over a canvas. It shows while the canvas has the focus, unless the pointer is in use there. */
    public static Region ringOf(Node canvas) {
        Region ring = Widgets.styled(new Region(), "focus-ring");
        ring.setMouseTransparent(true);
        canvas.focusedProperty().subscribe(focused -> ring.setVisible(focused && !canvas.isPressed()));
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> ring.setVisible(false));
        return ring;
    }
}
