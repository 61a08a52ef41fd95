package dev.fermata.runtime.assets;

import dev.fermata.api.Hint;
import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.Use;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** A temporary copy of some of a project's files, as they will be after a move. */
final class StagedProject implements AutoCloseable {
    private interface Creation {
        void at(Path target) throws IOException;
    }

    private final MovePlan plan;
    private final ProjectLinks links;
    private final Project original;
    private final Project copy;
    private final Set<Path> added = new HashSet<>();

    StagedProject(MovePlan plan) {
        this.plan = plan;
        links = plan.request().relinker().links();
        original = links.project();
        try {
            copy = new Project(Files.createTempDirectory("fermata-move"));
        } catch (IOException failure) {
            throw BadInput.of(Path.of(System.getProperty("java.io.tmpdir")), "can't be written", failure);
        }
        Path settings = original.settingsFile().file();
        if (Files.exists(settings)) {
            write(settings, plan.rewriteOf(settings).map(Rewrite::after).orElseGet(() -> TextFile.read(settings)));
        } else {
            write(settings, "{}");
        }
    }

    Project project() {
        return copy;
    }

    /** Copies a file, with those that it uses. It is given at its old place, and its copy is returned. */
    Path add(Path file) {
        if (!original.contains(file)) {
            throw new BadInput("it uses " + file + ", which is outside the project");
        }
        if (Files.isRegularFile(file) && added.add(file)) {
            plan.rewriteOf(file)
                    .ifPresentOrElse(
                            rewrite -> write(file, rewrite.after()),
                            () -> create(file, target -> Files.copy(file, target)));
            if (ProjectLinks.holdsLinks(file)) {
                addUsedBy(file);
            }
        }
        return copyOf(file);
    }

    /** Takes the temporary folder out of a message. */
    String withoutFolder(String message) {
        return message.replace(copy.root() + File.separator, "");
    }

    @Override
    public void close() {
        try {
            FileTrees.empty(copy.root());
            Files.delete(copy.root());
        } catch (IOException inUse) {
            // The system clears its temporary folder.
        }
    }

    private void addUsedBy(Path file) {
        for (Use use : links.in(file, TextFile.read(file))) {
            if (use.asset() != Hint.Asset.NONE && !use.ofScript()) {
                Path used = original.resolveExactly(links.pathOf(file, use));
                // A game never reads images and sounds, and its recording lists the texts that it does read.
                if (ProjectLinks.holdsLinks(used)) {
                    add(used);
                }
            }
        }
    }

    private void write(Path file, String text) {
        create(file, target -> Files.writeString(target, text));
    }

    /** The copy is thrown away, so it doesn't wait for the disk as a safe write would. */
    private void create(Path file, Creation creation) {
        Path target = copyOf(file);
        try {
            Files.createDirectories(target.getParent());
            Files.deleteIfExists(target);
            creation.at(target);
        } catch (IOException failure) {
            throw BadInput.of(target, "can't be written", failure);
        }
    }

    private Path copyOf(Path file) {
        return copy.resolveExactly(original.relative(plan.placeOf(file)));
    }
}
