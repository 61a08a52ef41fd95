package dev.fermata.editor.model;

import dev.fermata.editor.ui.Desktop;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Goes to the place that a message is about, in whichever of the project's files that is. */
public record MessageTargets(
        Document document, Navigation navigation, OpenScripts scripts, Desktop desktop, SelectionRequest request) {
    /** What the editor has no view for, or can't read, opens in the system's program. */
    public void show(Message place) {
        Path file = place.file();
        if (file == null || !Files.exists(file)) {
            throw new BadInput("there is no file to go to");
        }
        boolean readable = place.level() != Message.Level.ERROR || place.entity() != null;
        if (ScriptLiteral.isScript(document.project().folder(), file)) {
            scripts.open(file, place.line());
        } else if (file.equals(document.file())) {
            request.set(place);
        } else if (readable && (ProjectLinks.isScene(file) || FileKind.TILESET.names(file))) {
            request.set(place);
            navigation.open.emit(file);
        } else {
            desktop.open(file);
        }
    }

    /** The entity that has been asked for in this document, once. It waits until the view has room to show it. */
    public Optional<String> takeRequestedEntity(DocumentView view) {
        return view.transform().size().y() > 1 ? request.takeFor(document.file()) : Optional.empty();
    }
}
