package dev.fermata.editor.player;

import javafx.animation.AnimationTimer;
import javafx.scene.Scene;
import javafx.stage.Stage;

/**
 * Holds a new window's content at its size until the window manager has framed it. Under Openbox and others, JavaFX
 * would answer a stale event by shrinking the window to 200 by 200.
 */
final class OpeningSize extends AnimationTimer {
    /** This is half a second. The window has its frame by then, and the user hasn't started to resize it. */
    private static final int PULSES = 30;

    private final Stage stage;
    private final double width;
    private final double height;
    private int pulses;

    private OpeningSize(Stage stage, double width, double height) {
        this.stage = stage;
        this.width = width;
        this.height = height;
    }

    /** Shows the stage with its scene at the size that this was made with. */
    static void show(Stage stage) {
        OpeningSize size = new OpeningSize(
                stage, stage.getScene().getWidth(), stage.getScene().getHeight());
        stage.setMinWidth(size.width);
        stage.setMinHeight(size.height);
        stage.show();
        size.start();
    }

    @Override
    public void handle(long now) {
        Scene scene = stage.getScene();
        if (stage.isFullScreen()) {
            // A game that begins in full screen gets its frame only when it leaves that.
            pulses = 0;
        } else if (++pulses > PULSES || stage.isMaximized()) {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stop();
        } else if (Math.abs(width - scene.getWidth()) >= 1 || Math.abs(height - scene.getHeight()) >= 1) {
            // GTK may drop a request for a size that it has asked for before, but not a new minimum.
            stage.setMinWidth(stage.getWidth() + width - scene.getWidth());
            stage.setMinHeight(stage.getHeight() + height - scene.getHeight());
            stage.setWidth(stage.getMinWidth());
            stage.setHeight(stage.getMinHeight());
        }
    }
}
