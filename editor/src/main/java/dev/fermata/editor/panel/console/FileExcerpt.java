package dev.fermata.editor.panel.console;

import dev.fermata.editor.model.ExternalEditor;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Shows the lines of a file around the one that a message is about, in a pop-over. */
record FileExcerpt(ExternalEditor ide, Project project, Reporter reporter) {
    private static final int LINES_AROUND = 4;
    private static final int MOST_COLUMNS = 110;

    void show(Node owner, SourceLine place) {
        Button open = Widgets.textButton(
                "Open " + Folders.name(place.file()),
                "Open it with the system's program",
                () -> reporter.attempt(() -> ide.desktop().open(place.file())));
        Button inIde = Widgets.textButton(
                "Open in my IDE", "Open it at this line", () -> reporter.attempt(() -> ide.open(project, place)));
        reporter.attempt(() -> PopUps.popOver(
                owner, PopOver.ArrowLocation.BOTTOM_LEFT, new VBox(6, linesAround(place), new HBox(6, inIde, open))));
    }

    private static VBox linesAround(SourceLine place) {
        List<String> lines = TextFile.read(place.file())
                .lines()
                .limit((long) place.line() + LINES_AROUND)
                .toList();
        VBox source = Widgets.styled(new VBox(), "excerpt");
        for (int number = Math.max(1, place.line() - LINES_AROUND); number <= lines.size(); number++) {
            String text = lines.get(number - 1).replace("\t", "    ");
            Label row = new Label(String.format(
                    Locale.ROOT, "%4d  %s", number, text.substring(0, Math.min(text.length(), MOST_COLUMNS))));
            row.setMaxWidth(Double.MAX_VALUE);
            source.getChildren().add(number == place.line() ? Widgets.styled(row, "problem-line") : row);
        }
        return source;
    }
}
