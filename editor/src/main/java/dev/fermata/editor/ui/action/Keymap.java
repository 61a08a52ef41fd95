package dev.fermata.editor.ui.action;

import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.input.KeyCombination;

/**
 * The keys that the user has given to actions in place of their own.
 *
 * @param changed by action id; an empty list leaves an action without a key
 */
public record Keymap(Map<String, List<KeyCombination>> changed) {
    public static final Keymap DEFAULT = new Keymap(Map.of());

    public Keymap {
        changed = Map.copyOf(changed);
    }

    /** Reads what {@link #toValue} gave. A name that is no key is skipped. */
    public static Keymap of(Value stored) {
        Map<String, List<KeyCombination>> changed = new HashMap<>();
        if (stored instanceof Fields fields) {
            fields.forEach((id, keys) -> {
                if (keys instanceof Value.Items list) {
                    changed.put(id, list.items().stream().flatMap(Keymap::parse).toList());
                }
            });
        }
        return new Keymap(changed);
    }

    public Value toValue() {
        Map<String, Value> all = new TreeMap<>();
        changed.forEach((id, keys) -> all.put(id, Value.Items.of(keys.stream().map(key -> Value.of(key.getName())))));
        return Fields.of(all);
    }

    public List<KeyCombination> keys(ActionId id, OperatingSystem system) {
        return changed.getOrDefault(id.id(), id.keys(system));
    }

    /** Gives an action these keys. Giving it its own again is no change. */
    public Keymap with(ActionId id, List<KeyCombination> keys, OperatingSystem system) {
        Map<String, List<KeyCombination>> next = new HashMap<>(changed);
        next.put(id.id(), List.copyOf(keys));
        if (keys.stream()
                .map(key -> parts(key, system))
                .toList()
                .equals(id.keys(system).stream().map(key -> parts(key, system)).toList())) {
            next.remove(id.id());
        }
        return new Keymap(next);
    }

    /**
     * The keys of an action that another has too. Some share a key by design, because they are never enabled together,
     * and that is no conflict.
     */
    public List<KeyCombination> conflicts(ActionId id, ActionId other, OperatingSystem system) {
        boolean apart = id.control().isPresent()
                && other.control().isPresent()
                && !id.control().equals(other.control());
        if (id == other || apart || !(changed.containsKey(id.id()) || changed.containsKey(other.id()))) {
            return List.of();
        }
        return keys(id, system).stream()
                .filter(key -> contains(keys(other, system), key, system)
                        && !(contains(id.keys(system), key, system) && contains(other.keys(system), key, system)))
                .toList();
    }

    /** Whether one of the keys is pressed in the same way as the wanted one. */
    public static boolean contains(List<KeyCombination> keys, KeyCombination wanted, OperatingSystem system) {
        return keys.stream().anyMatch(key -> parts(key, system).equals(parts(wanted, system)));
    }

    /** The names of a combination's keys, with the system's own modifier in place of "Shortcut". */
    private static Set<String> parts(KeyCombination key, OperatingSystem system) {
        return Set.copyOf(Arrays.asList(key.getName()
                .replace("Shortcut+", system == OperatingSystem.MAC ? "Meta+" : "Ctrl+")
                .split("\\+", -1)));
    }

    private static Stream<KeyCombination> parse(Value name) {
        try {
            return name instanceof Value.Str text ? Stream.of(KeyCombination.valueOf(text.value())) : Stream.empty();
        } catch (IllegalArgumentException | IndexOutOfBoundsException noKey) {
            return Stream.empty();
        }
    }
}
