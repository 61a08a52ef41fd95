package dev.fermata.editor.preferences;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Keymap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Lists the actions with their keys and conflicts, and changes the keys. */
record KeysModel(List<ActionId> actions, Settings settings, OperatingSystem system) {
    /** JavaFX refuses the first two in a combination, and can't read the name of the third back. */
    private static final Set<KeyCode> UNUSABLE =
            Set.of(KeyCode.UNDEFINED, KeyCode.SHORTCUT, KeyCode.INPUT_METHOD_ON_OFF);

    /**
     * An action as the list shows it.
     *
     * @param rivals the other actions that have one of its keys
     */
    record Row(ActionId id, String keys, boolean changed, List<ActionId> rivals) {
        String name() {
            return id.label().replace("…", "");
        }

        String conflict() {
            return rivals.isEmpty()
                    ? ""
                    : rivals.stream().map(ActionId::label).collect(Collectors.joining(", ", "Also: ", ""));
        }
    }

    /** The rows that have every word of the query in their name, menu or keys, sorted by name. */
    List<Row> rows(String query) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return actions.stream()
                .map(this::row)
                .filter(row -> words.stream()
                        .allMatch(String.join(
                                        " ",
                                        row.name(),
                                        row.id().menuTitle(),
                                        row.keys(),
                                        row.rivals().isEmpty() ? "" : "conflicts")
                                .toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(Row::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** The number of actions that share a key with another. */
    long conflicts() {
        return actions.stream().filter(id -> !rivals(id).isEmpty()).count();
    }

    boolean isChanged() {
        return !keymap().equals(Keymap.DEFAULT);
    }

    /** The combination for a key that is pressed, unless it is a modifier alone or is unusable. */
    Optional<KeyCombination> combination(KeyEvent event) {
        if (event.getCode().isModifierKey() || UNUSABLE.contains(event.getCode())) {
            return Optional.empty();
        }
        boolean mac = system == OperatingSystem.MAC;
        return Optional.of(new KeyCodeCombination(
                event.getCode(),
                held(event.isShiftDown()),
                held(mac && event.isControlDown()),
                held(event.isAltDown()),
                held(!mac && event.isMetaDown()),
                held(mac ? event.isMetaDown() : event.isControlDown())));
    }

    void set(ActionId id, List<KeyCombination> keys) {
        settings.setKeymap(keymap().with(id, keys, system));
    }

    void add(ActionId id, KeyCombination key) {
        List<KeyCombination> keys = keymap().keys(id, system);
        if (!Keymap.contains(keys, key, system)) {
            set(id, Stream.concat(keys.stream(), Stream.of(key)).toList());
        }
    }

    /** Takes the action's keys away from the others that have them. */
    void takeFromRivals(ActionId id) {
        for (ActionId rival : rivals(id)) {
            List<KeyCombination> kept = new ArrayList<>(keymap().keys(rival, system));
            kept.removeAll(keymap().conflicts(rival, id, system));
            set(rival, kept);
        }
    }

    void reset(ActionId id) {
        set(id, id.keys(system));
    }

    void resetAll() {
        settings.setKeymap(Keymap.DEFAULT);
    }

    private Row row(ActionId id) {
        String keys = keymap().keys(id, system).stream()
                .map(KeyCombination::getDisplayText)
                .distinct()
                .collect(Collectors.joining(", "));
        return new Row(id, keys, keymap().changed().containsKey(id.id()), rivals(id));
    }

    private List<ActionId> rivals(ActionId id) {
        return actions.stream()
                .filter(other -> !keymap().conflicts(id, other, system).isEmpty())
                .toList();
    }

    private Keymap keymap() {
        return settings.keymap();
    }

    private static KeyCombination.ModifierValue held(boolean down) {
        return down ? KeyCombination.ModifierValue.DOWN : KeyCombination.ModifierValue.UP;
    }
}
