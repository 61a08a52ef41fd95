package dev.fermata.runtime.check;

import dev.fermata.runtime.assets.AssetEdits;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import java.nio.file.Path;
import java.util.Optional;

/** A change that ends a {@link Problem}. */
public sealed interface Mend {
    /** Says what it does, on a button. */
    String label();

    /**
     * Points every use of a path to a file that exists.
     *
     * @param sameContent whether that file holds what the missing one last did, so that it was surely moved
     */
    record Relink(String from, String to, boolean sameContent) implements Mend {
        @Override
        public String label() {
            return "Use " + to;
        }
    }

    /** Like {@link Relink}, but the user must say where the file is. */
    record Locate(String path) implements Mend {
        @Override
        public String label() {
            return "Locate…";
        }
    }

    /** Sets a value in a scene or a prefab. */
    record SetValue(@Override String label, Path scene, Address address, Value value) implements Mend {
        public static final String UNDO_LABEL = "Mend";

        /** Makes it a hand edit in the scene's document, or else saves the file. Either is a step of undo. */
        public void apply(OpenProject project, AssetEdits files) {
            Optional<ParsedScene> open = project.openScenes().stream()
                    .filter(each -> each.file().equals(scene))
                    .findFirst();
            ParsedScene edited =
                    open.orElseGet(() -> project.readScene(project.folder().relative(scene)));
            edited.editable().edits().perform(UNDO_LABEL, gesture -> gesture.write(address, value));
            if (open.isEmpty()) {
                files.replaceText(UNDO_LABEL, scene, edited.text());
            }
        }
    }
}
