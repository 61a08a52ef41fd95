package dev.fermata.editor.ui;

import static java.util.Objects.requireNonNull;

import javafx.scene.image.Image;
import javafx.stage.Stage;

/** The fermata sign, for title bars and task bars. */
public final class AppIcon {
    private AppIcon() {}

    public static void putOn(Stage stage) {
        stage.getIcons().add(image());
    }

    public static Image image() {
        return new Image(requireNonNull(AppIcon.class.getResource("icon.png")).toExternalForm());
    }
}
