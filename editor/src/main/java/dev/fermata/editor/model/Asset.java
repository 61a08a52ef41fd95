package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.Tileset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A file of the project that the editor can do something with, or one cell of a sprite sheet.
 *
 * @param path relative to the project
 * @param region the cell; empty for a whole file
 */
public record Asset(Kind kind, String path, String name, Rect region, FileStamp stamp) {
    /** The kinds, in the order in which assets are listed. The cells of sheets come last, since they may be many. */
    public enum Kind {
        PREFAB,
        IMAGE,
        TILESET,
        RULES,
        SOUND,
        SCRIPT,
        SCENE,
        RECORDING
    }

    /** Returns the asset for a file, and is empty if the editor doesn't know its kind. */
    public static Optional<Asset> of(Project project, Path file) {
        String name = Folders.name(file);
        return Arrays.stream(Kind.values())
                .filter(kind -> switch (kind) {
                    case PREFAB -> name.endsWith(Project.PREFAB_ENDING);
                    case IMAGE -> ImageFile.isImage(file);
                    case TILESET -> name.endsWith(Tileset.ENDING);
                    case RULES -> name.endsWith(RuleSet.ENDING);
                    case SOUND -> AudioData.isSound(file);
                    case SCRIPT -> name.endsWith(".java") && file.startsWith(project.scripts());
                    case SCENE -> name.endsWith(Project.SCENE_ENDING);
                    case RECORDING -> name.endsWith(Recording.ENDING);
                })
                .findFirst()
                .map(kind -> new Asset(
                        kind,
                        project.relative(file),
                        kind == Kind.IMAGE ? name : Folders.stem(file),
                        Rect.EMPTY,
                        FileStamp.of(file)));
    }

    /** The assets among the files. It reads the disk, so call it in the background. */
    static List<Asset> allOf(Project project, List<Path> files, Consumer<Message> problems) {
        Set<Path> present = Set.copyOf(files);
        return files.stream()
                .flatMap(file -> of(project, file).stream())
                .flatMap(asset -> present.contains(SpriteSheet.fileFor(project.resolveExactly(asset.path())))
                        ? Stream.concat(Stream.of(asset), asset.cells(project, problems))
                        : Stream.of(asset))
                .sorted(Comparator.comparing(Asset::isCell).thenComparing(Asset::kind))
                .toList();
    }

    public boolean isCell() {
        return !region.equals(Rect.EMPTY);
    }

    public Sprite sprite() {
        return Sprite.of(path).withRegion(region);
    }

    private Stream<Asset> cells(Project project, Consumer<Message> problems) {
        Path file = project.resolve(path);
        try {
            List<Rect> cells = kind != Kind.IMAGE
                    ? List.of()
                    : SpriteSheet.of(file)
                            .map(sheet -> sheet.cells(ImageFile.size(file)))
                            .orElse(List.of());
            return IntStream.range(0, cells.size())
                    .mapToObj(i -> new Asset(kind, path, Folders.stem(file) + " " + i, cells.get(i), stamp));
        } catch (BadInput broken) {
            problems.accept(broken.problem());
            return Stream.empty();
        }
    }
}
