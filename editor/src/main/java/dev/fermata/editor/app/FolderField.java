package dev.fermata.editor.app;

import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A folder to type, or to browse for. */
final class FolderField extends HBox {
    private final TextField path = Widgets.growing(new TextField());

    /** Browsing starts in a folder, and the function turns the one that is chosen into the one that is meant. */
    FolderField(Desktop desktop, String id, Path start, UnaryOperator<Path> meant) {
        super(6);
        path.setId(id);
        path.setPrefWidth(360);
        setFolder(meant.apply(start));
        getChildren()
                .addAll(
                        path,
                        Widgets.textButton(
                                "Browse…",
                                "Choose a folder",
                                () -> desktop.chooseFolder("Choose a folder", start)
                                        .map(meant)
                                        .ifPresent(this::setFolder)));
    }

    void setFolder(Path folder) {
        path.setText(folder.toString());
    }

    /** A relative one is taken from the base. */
    Path folder(Path base) {
        return new Project(base).resolve(path.getText().strip());
    }
}
