package dev.fermata.editor.help;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.AppIcon;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.pack.Installation;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says which Fermata this is, and what it runs on. */
final class About {
    private About() {}

    static void show(Dialogs dialogs, Desktop desktop, Reporter reporter) {
        String versions = String.join(
                "\n",
                "Fermata " + Installation.version(),
                "Java " + System.getProperty("java.version") + " (" + System.getProperty("java.vendor") + ")",
                "JavaFX " + System.getProperty("javafx.version"),
                System.getProperty("os.name") + " " + System.getProperty("os.version") + " ("
                        + System.getProperty("os.arch") + ")");
        Label facts = new Label(versions);
        facts.setId("versions");
        ImageView icon = new ImageView(AppIcon.image());
        icon.setFitWidth(64);
        icon.setPreserveRatio(true);
        HBox buttons = new HBox(
                6,
                Widgets.textButton(
                        "Copy", "Copy these versions, as for a bug report", () -> Widgets.copyText(versions)),
                Widgets.textButton(
                        "Licences of libraries",
                        "Open their folder",
                        () -> reporter.attempt(
                                () -> desktop.open(Installation.running().home().resolve("licenses")))));
        Label summary = new Label(
                "A 2D level editor in which a running game can be paused,\nedited and rewound. It is under the MIT licence.");
        dialogs.tell(HelpFeature.ABOUT.label(), new HBox(16, icon, new VBox(10, summary, facts, buttons)));
    }
}
