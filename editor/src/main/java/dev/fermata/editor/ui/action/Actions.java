package dev.fermata.editor.ui.action;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Widgets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.StringConverter;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The registry of actions. It binds each {@link ActionId} to what it does, and makes its buttons and menu items. */
public final class Actions {
    private static final Comparator<Action> LIST_ORDER =
            Comparator.comparing(action -> action.id().listPlace(), MenuPlace.ORDER);

    private final Map<String, Action> byId = new HashMap<>();
    private final List<Action> listed = new ArrayList<>();
    private final Consumer<Runnable> guard;
    private final Supplier<Keymap> keymap;

    /** The keymap that the controls show. */
    private final ObjectProperty<Keymap> shown;

    /** The guard runs each handler, and reports what goes wrong in it. */
    public Actions(Consumer<Runnable> guard, Supplier<Keymap> keymap) {
        this.guard = guard;
        this.keymap = keymap;
        shown = new SimpleObjectProperty<>(keymap.get());
    }

    /** Registers an action, which puts it into its menus, the palette and the list of shortcuts. */
    public Action bind(ActionId id, Runnable handler) {
        if (get(id).isBound()) {
            throw new IllegalStateException("the action " + id + " is bound twice");
        }
        get(id).bind(() -> guard.accept(handler));
        return get(id);
    }

    /** Binds an action that flips a setting. */
    public Action bindSwitch(ActionId id, BooleanProperty setting) {
        return bind(id, () -> setting.set(!setting.get())).checkedWhen(setting::get);
    }

    /** An action may be asked for before its feature binds it, and is disabled until then. */
    public Action get(ActionId id) {
        Action action = byId.computeIfAbsent(id.id(), unused -> {
            Action added = new Action(id);
            listed.add(added);
            listed.sort(LIST_ORDER);
            return added;
        });
        if (!action.id().equals(id)) {
            throw new IllegalStateException("two actions have the id " + id);
        }
        return action;
    }

    /** Every action, in the order of the palette. */
    public List<Action> all() {
        return Collections.unmodifiableList(listed);
    }

    /** The actions that have been registered in a group so far, in their order there. */
    public List<ActionId> in(MenuGroup group) {
        return listed.stream()
                .map(Action::id)
                .flatMap(id -> id.places().stream()
                        .filter(place -> place.group().equals(group))
                        .map(place -> Map.entry(id, place)))
                .sorted(Map.Entry.comparingByValue(MenuPlace.ORDER))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The keys that run an action now. */
    public List<KeyCombination> keys(ActionId id, OperatingSystem system) {
        return keymap.get().keys(id, system);
    }

    /** The first shortcut as the user reads it, or an empty string if there is none. */
    public String shortcut(ActionId id) {
        return keys(id.shortcutOwner(), OperatingSystem.current()).stream()
                .findFirst()
                .map(KeyCombination::getDisplayText)
                .orElse("");
    }

    /** Runs work that shows a shortcut: now, and whenever the user has changed the keys. */
    public void showKeys(Runnable show) {
        shown.subscribe(unused -> show.run());
    }

    /** Brings every button and menu item up to date. */
    public void refresh() {
        listed.forEach(Action::refresh);
        if (shown.get() != keymap.get()) {
            shown.set(keymap.get());
            // A menu item registers its new accelerator with its scene, but Shortcuts alone handles keys.
            Window.getWindows().stream()
                    .filter(Stage.class::isInstance)
                    .forEach(window -> window.getScene().getAccelerators().clear());
        }
    }

    /** A button with the icon, or else the label. Tab skips it, since the menus and the palette offer the same action. */
    public Button button(ActionId id) {
        Action action = get(id);
        String hint = hint(id);
        Button button = id.icon()
                .map(icon -> Widgets.iconButton(icon, hint, action::run))
                .orElseGet(() -> Widgets.textButton(id.label(), hint, action::run));
        showKeys(() -> Widgets.setTooltip(button, hint(id)));
        button.setId(id.id());
        Focus.never(button);
        button.disableProperty().bind(action.disabled());
        action.checked().subscribe(on -> Widgets.setHighlighted(button, on));
        if (id.repeats()) {
            HoldToRepeat.install(button);
        }
        return button;
    }

    /** Joined buttons for actions of which one at a time is checked, such as tools. */
    public SegmentedButton segmented(List<ActionId> ids) {
        SegmentedButton group = new SegmentedButton();
        // The actions decide which button is down.
        group.setToggleGroup(null);
        for (ActionId id : ids) {
            Action action = get(id);
            ToggleButton button =
                    Focus.never(new ToggleButton("", new FontIcon(id.icon().orElseThrow())));
            button.setId(id.id());
            showKeys(() -> Widgets.setTooltip(button, hint(id)));
            button.disableProperty().bind(action.disabled());
            action.checked().subscribe(button::setSelected);
            button.setOnAction(event -> {
                action.run();
                button.setSelected(action.checked().get());
            });
            group.getButtons().add(button);
        }
        return Focus.never(group);
    }

    /** A drop-down list of switches, which stays open while several are flipped. */
    public CheckComboBox<ActionId> checkList(String title, List<ActionId> ids) {
        CheckComboBox<ActionId> box = new CheckComboBox<>();
        box.setTitle(title);
        box.getItems().setAll(ids);
        showKeys(() -> box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable ActionId id) {
                return id == null ? "" : hint(id);
            }

            @Override
            public ActionId fromString(String text) {
                throw new UnsupportedOperationException("the list isn't editable");
            }
        }));
        for (ActionId id : ids) {
            Action action = get(id);
            BooleanProperty ticked = box.getItemBooleanProperty(id);
            action.checked().subscribe(ticked::set);
            ticked.subscribe((was, on) -> {
                if (on != action.isChecked()) {
                    action.run();
                }
            });
        }
        return box;
    }

    private String hint(ActionId id) {
        return id.label() + (shortcut(id).isEmpty() ? "" : "  (" + shortcut(id) + ")");
    }

    public MenuItem item(ActionId id) {
        Action action = get(id);
        MenuItem item = action.isSwitch() ? checkItem(action) : new MenuItem();
        item.setId("menu-" + id.id());
        item.setMnemonicParsing(false);
        item.textProperty().bind(action.label());
        item.disableProperty().bind(action.disabled());
        item.setOnAction(event -> action.run());
        item.acceleratorProperty()
                .bind(Bindings.createObjectBinding(
                        () -> keys(id, OperatingSystem.current()).stream()
                                .findFirst()
                                .orElse(null),
                        shown));
        id.icon().filter(icon -> !action.isSwitch()).map(FontIcon::new).ifPresent(item::setGraphic);
        return item;
    }

    public List<MenuItem> items(MenuGroup group) {
        return in(group).stream().map(this::item).toList();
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
