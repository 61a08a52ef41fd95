package dev.fermata.editor.ui.action;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.util.Duration;

/** Fires a button again and again while it is held down. */
final class HoldToRepeat {
    /** The delay is longer than any click takes. */
    private static final Duration DELAY = Duration.millis(450);

    /** The button repeats about as fast as a held key does. */
    private static final Duration INTERVAL = Duration.millis(40);

    private HoldToRepeat() {}

    static void install(Button button) {
        Timeline repeat = new Timeline(new KeyFrame(INTERVAL, event -> button.fire()));
        repeat.setDelay(DELAY);
        repeat.setCycleCount(Animation.INDEFINITE);
        button.armedProperty().subscribe(armed -> {
            if (armed) {
                repeat.playFromStart();
            } else {
                repeat.stop();
            }
        });
    }
}
