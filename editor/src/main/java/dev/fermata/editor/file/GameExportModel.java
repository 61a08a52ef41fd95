package dev.fermata.editor.file;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.pack.Bundler;
import dev.fermata.runtime.pack.GameExport;
import dev.fermata.runtime.pack.Installation;
import dev.fermata.runtime.pack.Jdk;
import dev.fermata.runtime.pack.Maven;
import dev.fermata.runtime.pack.Target;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The choices of the export form, and the export that they come to. */
record GameExportModel(Document document) {
    /** A zip for any target, or a folder for this one. */
    record Kind(Target target, boolean zip) {
        @Override
        public String toString() {
            return zip ? "A zip for " + target : "A folder for this computer";
        }
    }

    static List<Kind> kinds() {
        return Stream.concat(
                        Stream.of(new Kind(Target.current(), false)),
                        Stream.of(Target.values()).map(target -> new Kind(target, true)))
                .toList();
    }

    /** An unused name in the folder. */
    Path destinationIn(Path folder, Kind kind) {
        return Folders.unusedPath(folder.resolve(
                kind.zip()
                        ? GameExport.zipName(project(), kind.target())
                        : Folders.name(project().root()) + " export"));
    }

    Path destinationBeside(Path other, Kind kind) {
        return destinationIn(Objects.requireNonNullElse(other.getParent(), other), kind);
    }

    String hint(Kind kind) {
        return "The game starts in " + project().relative(scene()) + ". Unsaved edits are saved first.\n"
                + (kind.target() == Target.current()
                        ? "Nothing needs to be downloaded."
                        : "Your Maven fetches that system's libraries.");
    }

    /** Throws {@link BadInput} if the choices don't fit. A zip gets its ending if that is missing. */
    GameExport export(Kind kind, Path destination, Optional<Path> jdk) {
        GameExport export = new GameExport(
                new Bundler(Installation.running(), kind.target(), jdk.map(Jdk::read), Maven.ofUser()),
                scene(),
                kind.zip() && !GameExport.isZip(destination) ? inOrNamedAfter(destination, kind) : destination);
        export.check();
        return export;
    }

    private Path inOrNamedAfter(Path typed, Kind kind) {
        return Files.isDirectory(typed)
                ? destinationIn(typed, kind)
                : typed.resolveSibling(Folders.name(typed) + ".zip");
    }

    private Path scene() {
        return Folders.name(document.file()).endsWith(Project.PREFAB_ENDING)
                        || !project().settings().main().isEmpty()
                ? Project.sceneFor(project().root())
                : document.file();
    }

    private Project project() {
        return document.project().folder();
    }
}
