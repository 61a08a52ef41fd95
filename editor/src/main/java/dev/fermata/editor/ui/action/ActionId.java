package dev.fermata.editor.ui.action;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.editor.ui.OperatingSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * Describes something that the user can do by name. A feature declares its actions as constants, and {@link Actions#bind}
 * puts each into its menus, the palette and the list of shortcuts.
 */
public final class ActionId {
    /** What an action works on, which decides who else may want its keys. */
    public enum Scope {
        WINDOW,
        /** Its keys go to a text field that has the focus, and do nothing in a panel that doesn't show the selection. */
        SELECTION,
        /** Its keys go to a text field that has typing to undo. */
        UNDO,
        /** Its keys go to a text field that has typing to redo. */
        REDO
    }

    private final String id;
    private final String label;
    private final @Nullable Ikon icon;
    private final List<KeyCombination> keys;
    private final List<KeyCombination> macKeys;
    private final List<MenuPlace> places;
    private final MenuPlace listPlace;
    private final Scope scope;
    private final Optional<String> control;
    private final boolean repeats;
    private final ActionId shortcutOwner;

    private ActionId(Builder builder) {
        id = builder.id;
        label = builder.label;
        icon = builder.icon;
        keys = builder.keys;
        macKeys = requireNonNullElse(builder.macKeys, keys);
        places = List.copyOf(builder.places);
        listPlace = builder.listPlace != null
                ? builder.listPlace
                : places.stream().findFirst().orElse(MenuPlace.LAST);
        scope = builder.scope;
        control = builder.control;
        repeats = builder.repeats;
        shortcutOwner = requireNonNullElse(builder.shortcutOwner, this);
    }

    /** The id, such as {@code step-back}, is unique in the editor and becomes the id of the action's button. */
    public static Builder named(String id, String label) {
        return new Builder(id, label);
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public Optional<Ikon> icon() {
        return Optional.ofNullable(icon);
    }

    /** Its keys unless the {@link Keymap} changes them. The first is the one that menus and tooltips show. */
    public List<KeyCombination> keys(OperatingSystem system) {
        return system == OperatingSystem.MAC ? macKeys : keys;
    }

    /** The title of the menu that it is listed under. */
    public String menuTitle() {
        return listPlace.group().menu().title().replace("_", "");
    }

    ActionId shortcutOwner() {
        return shortcutOwner;
    }

    List<MenuPlace> places() {
        return places;
    }

    MenuPlace listPlace() {
        return listPlace;
    }

    Scope scope() {
        return scope;
    }

    /** The id of the only control in which its keys work, if there is one. */
    public Optional<String> control() {
        return control;
    }

    boolean repeats() {
        return repeats;
    }

    @Override
    public String toString() {
        return id;
    }

    /** Collects the optional parts of an action's description. */
    public static final class Builder {
        private final String id;
        private final String label;
        private final List<MenuPlace> places = new ArrayList<>();
        private @Nullable Ikon icon;
        private List<KeyCombination> keys = List.of();
        private @Nullable List<KeyCombination> macKeys;
        private @Nullable MenuPlace listPlace;
        private Scope scope = Scope.WINDOW;
        private Optional<String> control = Optional.empty();
        private boolean repeats;
        private @Nullable ActionId shortcutOwner;

        private Builder(String id, String label) {
            this.id = id;
            this.label = label;
        }

        public Builder icon(Ikon icon) {
            this.icon = icon;
            return this;
        }

        /** Each is written as JavaFX reads it, such as {@code Shortcut+Shift+S}. */
        public Builder keys(String... keys) {
            this.keys = parse(keys);
            return this;
        }

        /** Replaces the keys on macOS. Function keys need Fn there, so an action should have another key first. */
        public Builder macKeys(String... keys) {
            macKeys = parse(keys);
            return this;
        }

        /** Adds the action to a group of a menu, where lower positions come first. It may be in several. */
        public Builder in(MenuGroup group, int position) {
            places.add(new MenuPlace(group, position));
            return this;
        }

        /** Sets its place in the palette and the list of shortcuts, which is otherwise that of its first menu. */
        public Builder listedAt(MenuGroup group, int position) {
            listPlace = new MenuPlace(group, position);
            return this;
        }

        public Builder scope(Scope scope) {
            this.scope = scope;
            return this;
        }

        /** Makes its keys work only while the control with this id has the focus, and the action is enabled. */
        public Builder keysOnlyIn(String controlId) {
            control = Optional.of(controlId);
            return this;
        }

        /** Makes it repeat while its key or its button is held. */
        public Builder repeating() {
            repeats = true;
            return this;
        }

        /** Makes its tooltip show the shortcut of another action that does the same. */
        public Builder showingShortcutOf(ActionId other) {
            shortcutOwner = other;
            return this;
        }

        public ActionId build() {
            return new ActionId(this);
        }

        private static List<KeyCombination> parse(String... keys) {
            return Arrays.stream(keys).map(KeyCombination::keyCombination).toList();
        }
    }
}
