package dev.fermata.editor.preferences;

import dev.fermata.editor.model.Settings;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Properties;

/** The size of the whole interface. JavaFX reads it once, as it starts, and on macOS only from the system. */
public record InterfaceScale(Settings settings) {
    /** Stands for the scale that the system asks for. */
    static final int AUTOMATIC = 0;

    /** In percent. */
    private static final List<Integer> CHOICES = List.of(AUTOMATIC, 100, 125, 150, 175, 200, 250, 300);

    private static final String SETTING = "interfaceScale";

    /** Call this before JavaFX starts. A scale on the command line wins. */
    public void applyTo(Properties system) {
        if (percent() != AUTOMATIC) {
            system.putIfAbsent("glass.gtk.uiScale", percent() + "%");
            system.putIfAbsent("glass.win.uiScale", percent() + "%");
        }
    }

    /** The scales at which the window still fits a screen of this many pixels, so that the choice can be taken back. */
    static List<Integer> choicesFor(double width, double height) {
        return CHOICES.stream()
                .filter(percent -> percent <= 100 || (width * 100 / percent >= 800 && height * 100 / percent >= 560))
                .toList();
    }

    int percent() {
        return CHOICES.stream()
                .filter(choice -> Value.of(choice).equals(settings.value(SETTING)))
                .findFirst()
                .orElse(AUTOMATIC);
    }

    void set(int percent) {
        settings.setValue(SETTING, percent == AUTOMATIC ? null : Value.of(percent));
    }
}
