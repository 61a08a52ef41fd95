package dev.fermata.runtime.engine;

import dev.fermata.runtime.report.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A gamepad's buttons, triggers and the directions of its sticks. Buttons are named by their places on an Xbox pad. */
public enum PadControl {
    A("Pad A"),
    B("Pad B"),
    X("Pad X"),
    Y("Pad Y"),
    START("Pad Start"),
    BACK("Pad Back"),
    LEFT_BUMPER("Left Bumper"),
    RIGHT_BUMPER("Right Bumper"),
    LEFT_TRIGGER("Left Trigger"),
    RIGHT_TRIGGER("Right Trigger"),
    LEFT("Pad Left"),
    RIGHT("Pad Right"),
    UP("Pad Up"),
    DOWN("Pad Down"),
    LEFT_STICK_LEFT("Left Stick Left"),
    LEFT_STICK_RIGHT("Left Stick Right"),
    LEFT_STICK_UP("Left Stick Up"),
    LEFT_STICK_DOWN("Left Stick Down"),
    LEFT_STICK_CLICK("Left Stick Click"),
    RIGHT_STICK_LEFT("Right Stick Left"),
    RIGHT_STICK_RIGHT("Right Stick Right"),
    RIGHT_STICK_UP("Right Stick Up"),
    RIGHT_STICK_DOWN("Right Stick Down"),
    RIGHT_STICK_CLICK("Right Stick Click");

    private final String label;

    PadControl(String label) {
        this.label = label;
    }

    /** The control with this label, in any case. */
    public static Optional<PadControl> named(String label) {
        return Stream.of(values())
                .filter(control -> control.label.equalsIgnoreCase(label))
                .findFirst();
    }

    /** Of these controls, either a gamepad's or else the keys and mouse buttons. */
    public static List<String> filter(List<String> controls, boolean ofPad) {
        return controls.stream()
                .filter(control -> named(control).isPresent() == ofPad)
                .toList();
    }

    /** Says that no pad has such a control, and which was probably meant. */
    public static String unknown(String label) {
        return "a gamepad has no \"" + label + "\""
                + Suggestions.hint(
                        label, Stream.of(values()).map(PadControl::label).toList());
    }

    /** Its name in settings and scripts. */
    public String label() {
        return label;
    }
}
