package dev.fermata.editor.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.paint.Color;

/** Dark or light: the style sheets, and the same colours for what is drawn on a canvas. */
public enum Theme {
    DARK("#0d1117", "#9aa4b2", "#30363d"),
    LIGHT("#ffffff", "#57606a", "#d0d7de");

    public static final Color ACCENT = Color.web("#4493f8");
    public static final Color PLAYING = Color.web("#3fb950");
    public static final Color PAUSED = Color.web("#e3a008");
    public static final Color DANGER = Color.web("#f85149");

    private static final List<Color> TAKES = Stream.of("#d2a8ff", "#ffa657", "#56d4dd", "#ff9bce", "#c6e377", "#a5b4fc")
            .map(Color::web)
            .toList();

    private final String background;
    private final String muted;
    private final String line;

    Theme(String background, String muted, String line) {
        this.background = background;
        this.muted = muted;
        this.line = line;
    }

    /** The URL of the editor's style sheet, which each scene and dialog needs. */
    public static String styleSheet() {
        return requireNonNull(Theme.class.getResource("fermata.css")).toExternalForm();
    }

    /** The colour of a take's ghost and of its dot in the list. */
    public static Color ofTake(int number) {
        return TAKES.get(number % TAKES.size());
    }

    /** Applies the theme to every window of the process. */
    public void apply() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    public Color background() {
        return Color.web(background);
    }

    public Color muted() {
        return Color.web(muted);
    }

    public Color line() {
        return Color.web(line);
    }
}
