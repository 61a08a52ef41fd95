package dev.fermata.editor.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.css.Styleable;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.textfield.TextFields;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls that look the same everywhere. */
public final class Widgets {
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");

    private Widgets() {}

    public static <T extends Styleable> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label of muted, wrapped text, such as an empty panel shows. */
    public static Label hint(String text) {
        Label hint = label(text, "hint");
        hint.setWrapText(true);
        return hint;
    }

    public static Button iconButton(Ikon icon, String hint, Runnable action) {
        Button button = styled(textButton("", hint, action), "icon");
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    public static Button textButton(String text, String hint, Runnable action) {
        Button button = Focus.byTabOnly(new Button(text));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        setTooltip(button, hint);
        return button;
    }

    /** A button that looks like plain text. */
    public static Button link(String text, String hint, Runnable action) {
        Button link = styled(textButton(text, hint, action), "link");
        link.setMinWidth(0);
        return link;
    }

    /** Makes a button or a tab look switched on or off. */
    public static void setHighlighted(Node node, boolean on) {
        node.pseudoClassStateChanged(ON, on);
    }

    /** Runs the action on a list's selected row when Enter is pressed. */
    public static <T> void onEnter(ListView<T> list, Consumer<T> action) {
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
            }
        });
    }

    /** A menu item without a mnemonic, so that an underscore in a name shows as it is. */
    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Shows a context menu. Its owner is the window and not the node, so that a click anywhere closes it. */
    public static void popUp(List<MenuItem> items, Node node, ContextMenuEvent request) {
        new ContextMenu(items.toArray(MenuItem[]::new))
                .show(node.getScene().getWindow(), request.getScreenX(), request.getScreenY());
    }

    public static List<MenuItem> items(List<MenuEntry> entries) {
        return entries.stream()
                .map(entry -> {
                    MenuItem item = item(entry.label(), entry.action());
                    item.setDisable(!entry.enabled());
                    return item;
                })
                .toList();
    }

    public static void copyText(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** A button whose menu is made anew each time that it opens. */
    public static MenuButton menuButton(String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text);
        button.setMnemonicParsing(false);
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        // An empty menu never starts to show.
        button.getItems().add(new MenuItem());
        return button;
    }

    /** Gives a control a tooltip, and the same text for screen readers. */
    public static void setTooltip(Control control, String hint) {
        control.setAccessibleText(hint);
        // The tooltip is made on demand, because each is a window and most are never shown.
        control.setOnMouseEntered(event -> showOnRest(control, hint));
        if (control.isHover()) {
            showOnRest(control, hint);
        }
    }

    private static void showOnRest(Control control, String hint) {
        if (control.getTooltip() == null) {
            Tooltip tooltip = new Tooltip();
            tooltip.setShowDelay(Duration.millis(500));
            tooltip.setWrapText(true);
            tooltip.setMaxWidth(420);
            control.setTooltip(tooltip);
        }
        control.getTooltip().setText(hint);
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** Lets a node take the room that is left in its row or column. */
    public static <T extends Region> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    /** Lets a panel's content fill its room, and scroll where that is below its minimum size. */
    public static ScrollPane scrollingWhenCramped(Region content) {
        ScrollPane pane = Focus.never(new ScrollPane(content));
        pane.setFitToWidth(true);
        pane.setFitToHeight(true);
        return pane;
    }

    /** A search field that Escape empties. */
    public static TextField search(String prompt, String id) {
        TextField field = styled(TextFields.createClearableTextField(), "search");
        field.setPromptText(prompt);
        field.setId(id);
        field.setAccessibleText(prompt);
        field.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.clear();
            }
        });
        VBox.setMargin(field, new Insets(6, 8, 4, 8));
        return field;
    }

    /** Hides a node and gives its room away, or brings it back. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** A submenu that is filled whenever its parent opens, and is disabled while it has no items. */
    public static Menu submenu(String title, Supplier<List<MenuItem>> items) {
        Menu menu = new Menu(title);
        menu.parentMenuProperty()
                .subscribe((none, parent) -> parent.addEventHandler(Menu.ON_SHOWING, event -> {
                    if (event.getTarget() == parent) {
                        menu.getItems().setAll(items.get());
                        menu.setDisable(menu.getItems().isEmpty());
                    }
                }));
        return menu;
    }
}
