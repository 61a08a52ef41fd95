package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.PauseMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Words the pause modes. Few entities need one, so their row shows only once a menu has set it. */
final class PauseChoices {
    static final String LABEL = "In game pause";

    private static final Value INHERIT = Value.of(EnumType.nameOf(PauseMode.INHERIT));

    private PauseChoices() {}

    static boolean isFor(InspectedField field) {
        return field.slot().type().type() instanceof EnumType type && type.type() == PauseMode.class;
    }

    static boolean isSet(InspectedField field) {
        return !field.values().stream().allMatch(INHERIT::equals);
    }

    static List<MenuEntry> entries(InspectedField field) {
        return Stream.of(PauseMode.ALWAYS, PauseMode.WHEN_PAUSED, PauseMode.PAUSABLE)
                .map(EnumType::nameOf)
                .map(mode -> new MenuEntry(
                        LABEL + ": " + describe(mode).toLowerCase(Locale.ROOT), () -> field.set(Value.of(mode))))
                .toList();
    }

    static String describe(String mode) {
        return switch (mode) {
            case "inherit" -> "As its parent";
            case "pausable" -> "Stands still";
            case "always" -> "Keeps running";
            case "whenPaused" -> "Runs only then";
            default -> mode;
        };
    }
}
