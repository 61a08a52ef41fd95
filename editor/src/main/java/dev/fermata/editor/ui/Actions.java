package dev.fermata.editor.ui;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;

/** Binds each {@link ActionId} to what it does, and makes its buttons and menu items. */
public final class Actions {

    private final Map<ActionId, Action> actions = new EnumMap<>(ActionId.class);
    private final Consumer<Runnable> guard;

    /** The guard runs each handler, and reports what goes wrong in it. */
    public Actions(Consumer<Runnable> guard) {
        this.guard = guard;
        Arrays.stream(ActionId.values()).forEach(act -> actions.put(act, new Action(act)));
    }

    public Action bind(ActionId act, Runnable handler) {
        get(act).bind(() -> guard.accept(handler));
        return get(act);
    }

    /** Binds an act that flips a setting. */
    public Action bindSwitch(ActionId act, BooleanProperty setting) {
        return bind(act, () -> setting.set(!setting.get())).checkedWhen(setting::get);
    }

    /** Flips a switch unless it is on. */
    public void switchOn(ActionId act) {
        if (!get(act).isChecked()) {
            get(act).run();
        }
    }

    public Action get(ActionId act) {
        return requireNonNull(actions.get(act));
    }

    public Collection<Action> all() {
        return actions.values();
    }

    /** Brings every button and menu item up to date. */
    public void refresh() {
        actions.values().forEach(Action::refresh);
    }

    /** Its icon if it has one, else its label. Tab passes it by, since the menus and the palette have its act. */
    public Button button(ActionId act) {
        Action action = get(act);
        String hint = act.label() + (act.shortcut().isEmpty() ? "" : "  (" + act.shortcut() + ")");
        Button button = act.icon()
                .map(icon -> Widgets.iconButton(icon, hint, action::run))
                .orElseGet(() -> Widgets.textButton(act.label(), hint, action::run));
        button.setId(act.id());
        Focus.never(button);
        button.disableProperty().bind(action.disabled());
        action.checked().subscribe(on -> Widgets.light(button, on));
        if (act.repeats()) {
            HoldToRepeat.install(button);
        }
        return button;
    }

    public MenuItem item(ActionId act) {
        Action action = get(act);
        MenuItem item = action.isSwitch() ? checkItem(action) : new MenuItem();
        item.setId("menu-" + act.id());
        item.setMnemonicParsing(false);
        item.textProperty().bind(action.label());
        item.disableProperty().bind(action.disabled());
        item.setOnAction(event -> action.run());
        act.keys(OperatingSystem.current()).stream().findFirst().ifPresent(item::setAccelerator);
        act.icon().filter(icon -> !action.isSwitch()).map(FontIcon::new).ifPresent(item::setGraphic);
        return item;
    }

    /** The items of several groups, with a line between each two. */
    public List<MenuItem> items(List<List<ActionId>> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<ActionId> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(act -> items.add(item(act)));
        }
        return items;
    }

    /** The acts from one to another in the table, both included. */
    public static List<ActionId> range(ActionId first, ActionId last) {
        return List.copyOf(EnumSet.range(first, last));
    }

    private static MenuItem checkItem(Action action) {
        CheckMenuItem item = new CheckMenuItem();
        action.checked().subscribe(item::setSelected);
        // A click flips the tick by itself, even where the action leaves the state as it was.
        item.addEventHandler(
                ActionEvent.ACTION, event -> item.setSelected(action.checked().get()));
        return item;
    }
}
