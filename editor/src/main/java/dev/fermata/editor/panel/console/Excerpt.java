package dev.fermata.editor.panel.console;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Shows the lines of a file around the one that a message is about. */
final class Excerpt {
    private static final int LINES_AROUND = 4;
    private static final int MOST_COLUMNS = 110;

    private Excerpt() {}

    static void show(Session session, Node owner, Path file, int line) {
        List<String> lines =
                TextFile.read(file).lines().limit((long) line + LINES_AROUND).toList();
        VBox source = Widgets.styled(new VBox(), "excerpt");
        for (int number = Math.max(1, line - LINES_AROUND); number <= lines.size(); number++) {
            String text = lines.get(number - 1).replace("\t", "    ");
            Label row = new Label(String.format(
                    Locale.ROOT, "%4d  %s", number, text.substring(0, Math.min(text.length(), MOST_COLUMNS))));
            row.setMaxWidth(Double.MAX_VALUE);
            source.getChildren().add(number == line ? Widgets.styled(row, "culprit") : row);
        }
        Button open = Widgets.textButton(
                "Open " + Folders.name(file),
                "Open it with the system's program",
                () -> session.attempt(() -> session.desktop().open(file)));
        PopUps.popOver(owner, PopOver.ArrowLocation.BOTTOM_LEFT, new VBox(6, source, open));
    }
}
