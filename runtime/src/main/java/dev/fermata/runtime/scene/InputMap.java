package dev.fermata.runtime.scene;

import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the controls of actions. The file holds those of gamepads apart from the keys, so that a project which
 * changes an action's keys keeps its default gamepad controls.
 */
final class InputMap {
    private InputMap() {}

    /** Adds the file's actions to the map, or replaces their controls on one device. */
    static Map<String, List<String>> with(Map<String, List<String>> map, Value given, boolean ofPad) {
        Map<String, List<String>> next = new LinkedHashMap<>(map);
        AnyType.fieldsOf(given).forEach((action, names) -> {
            List<String> own = BadValue.under(action, () -> controls(names, ofPad));
            List<String> kept = PadControl.filter(map.getOrDefault(action, List.of()), !ofPad);
            next.put(
                    action,
                    Stream.concat((ofPad ? kept : own).stream(), (ofPad ? own : kept).stream())
                            .toList());
        });
        return next;
    }

    /** One device's controls where they aren't the default, or null if there are none. The keys list every added action. */
    static @Nullable Fields changes(Map<String, List<String>> map, boolean ofPad) {
        Map<String, Value> changed = new LinkedHashMap<>();
        map.forEach((action, all) -> {
            List<String> own = PadControl.filter(all, ofPad);
            List<String> usual = ProjectSettings.DEFAULT.input().getOrDefault(action, List.of());
            if (!own.equals(PadControl.filter(usual, ofPad)) || (!ofPad && !ProjectSettings.isBuiltIn(action))) {
                changed.put(action, Value.Items.of(own.stream().map(Value::of)));
            }
        });
        return changed.isEmpty() ? null : Fields.of(changed);
    }

    private static List<String> controls(Value names, boolean ofPad) {
        return ListType.itemsOf(names).stream()
                .map(TextType::of)
                .map(name -> ofPad ? padControl(name) : name)
                .toList();
    }

    private static String padControl(String name) {
        return PadControl.named(name)
                .orElseThrow(() -> new BadValue(PadControl.unknown(name)))
                .label();
    }
}
