package dev.fermata.editor.model;

import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.Optional;

/** An entity that is to be selected as soon as its scene shows. All documents of a project share it. */
public final class SelectionRequest {
    private Optional<Message> pending = Optional.empty();

    void set(Message place) {
        pending = Optional.of(place);
    }

    /** The entity's id, once, if it is in this scene. */
    Optional<String> takeFor(Path scene) {
        Optional<Message> taken = pending.filter(place -> scene.equals(place.file()));
        pending = taken.isPresent() ? Optional.empty() : pending;
        return taken.map(Message::entity);
    }
}
