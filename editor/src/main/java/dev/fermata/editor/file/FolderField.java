package dev.fermata.editor.file;

import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A folder to type, or to browse for. */
public final class FolderField extends HBox {
    private final TextField path = Widgets.growing(new TextField());

    /** Browsing begins in the start folder. The function turns the chosen folder into the one that the field shows. */
    FolderField(Desktop desktop, String id, Path start, UnaryOperator<Path> toTarget) {
        super(6);
        path.setId(id);
        path.setPrefWidth(360);
        setFolder(toTarget.apply(start));
        getChildren()
                .addAll(
                        path,
                        Widgets.textButton(
                                "Browse…",
                                "Choose a folder",
                                () -> desktop.chooseFolder("Choose a folder", start)
                                        .map(toTarget)
                                        .ifPresent(this::setFolder)));
    }

    /** A field that begins empty, and may stay so. */
    static FolderField optional(Desktop desktop, String id, Path start, String prompt) {
        FolderField field = new FolderField(desktop, id, start, UnaryOperator.identity());
        field.path.clear();
        field.path.setPromptText(prompt);
        return field;
    }

    Optional<Path> folderIfAny(Path base) {
        return path.getText().isBlank() ? Optional.empty() : Optional.of(folder(base));
    }

    public void setFolder(Path folder) {
        path.setText(folder.toString());
    }

    /** A relative path is resolved against the base. */
    Path folder(Path base) {
        return new Project(base).resolve(path.getText().strip());
    }
}
