package dev.fermata.editor.model;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The prefabs of a project that are being edited in place. A tab takes its surroundings from here once it is open. */
public final class InPlaceEdits {
    private final Map<Path, Surroundings> byPrefab = new HashMap<>();
    private final Trigger changed = new Trigger();

    /** Emitted when such editing begins or ends, and when the surroundings of a prefab look different. */
    public Trigger changed() {
        return changed;
    }

    public Optional<Surroundings> around(Document prefab) {
        return Optional.ofNullable(byPrefab.get(prefab.file()));
    }

    public void begin(Path prefab, Surroundings surroundings) {
        byPrefab.put(prefab.toAbsolutePath().normalize(), surroundings);
        changed.emit();
    }

    /** Ends the editing in place of this document, and of all that it surrounds. */
    public void end(Document document) {
        byPrefab.remove(document.file());
        byPrefab.values().removeIf(surroundings -> includes(surroundings, document));
        changed.emit();
    }

    /** Goes on after prefabs' files have moved. */
    public void follow(UnaryOperator<Path> moved) {
        Map<Path, Surroundings> before = Map.copyOf(byPrefab);
        byPrefab.clear();
        before.forEach((file, surroundings) -> byPrefab.put(moved.apply(file), surroundings));
    }

    /** Call this when the document's world has changed. */
    public void noteChange(Document document) {
        if (byPrefab.values().stream().anyMatch(surroundings -> includes(surroundings, document))) {
            changed.emit();
        }
    }

    private static boolean includes(Surroundings surroundings, Document document) {
        return surroundings.document() == document
                || surroundings
                        .outer()
                        .filter(outer -> includes(outer, document))
                        .isPresent();
    }
}
