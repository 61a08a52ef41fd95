package dev.fermata.editor.model;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.aseprite.Slice;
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
import dev.fermata.runtime.text.FontFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
 * @param pivot that of a sprite which is made of it
 */
public record Asset(Kind kind, String path, String name, Rect region, Vec2 pivot, FileStamp stamp) {
    private static final Vec2 MIDDLE = new Vec2(0.5, 0.5);

    public Asset(Kind kind, String path, String name, Rect region, FileStamp stamp) {
        this(kind, path, name, region, MIDDLE, stamp);
    }

    /** The kinds, in the order in which assets are listed. The cells of sheets come last, since they may be many. */
    public enum Kind {
        PREFAB,
        IMAGE,
        TILESET,
        RULES,
        SOUND,
        FONT,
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
                    case FONT -> FontFile.isFont(file);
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
                .flatMap(asset -> AsepriteFile.isNamed(asset.path())
                                || present.contains(SpriteSheet.fileFor(project.resolveExactly(asset.path())))
                        ? Stream.concat(Stream.of(asset), asset.cells(project, problems))
                        : Stream.of(asset))
                .sorted(Comparator.comparing(Asset::isCell).thenComparing(Asset::kind))
                .toList();
    }

    public boolean isCell() {
        return !region.equals(Rect.EMPTY);
    }

    /** Gives an entity this image as its sprite. A whole file that has clips is animated by them. */
    public EntityData addSprite(EntityData entity, ClipLookup clips) {
        Sprite sprite = Sprite.of(path).withRegion(region).withPivot(pivot);
        EntityData still = entity.with(Components.SPRITE, sprite);
        List<Clip> own = isCell() ? List.of() : clips.inImageOf(still);
        return own.isEmpty()
                ? still
                : entity.with(
                                Components.SPRITE,
                                sprite.withRegion(own.get(0).frames().get(0)))
                        .with(AnimationFeature.ANIMATION, Animation.of(List.of()));
    }

    private Stream<Asset> cells(Project project, Consumer<Message> problems) {
        Path file = project.resolve(path);
        try {
            List<Slice> cells = kind == Kind.IMAGE ? cellsOf(file) : List.of();
            return cells.stream()
                    .map(cell -> new Asset(
                            kind, path, Folders.stem(file) + " " + cell.name(), cell.region(), cell.pivot(), stamp));
        } catch (BadInput broken) {
            problems.accept(broken.problem());
            return Stream.empty();
        }
    }

    /** The regions of an image, with their names. An Aseprite file has its slices, and its frames unless the user has cut it. */
    private static List<Slice> cellsOf(Path file) {
        Optional<AsepriteFile> sprite =
                Optional.of(file).filter(AsepriteFile::isNamed).map(AsepriteFile::read);
        List<Rect> numbered = SpriteSheet.of(file)
                .map(sheet -> sheet.cells(ImageFile.size(file)))
                .or(() -> sprite.filter(each -> each.frameCount() > 1)
                        .map(each -> IntStream.range(0, each.frameCount())
                                .mapToObj(each::region)
                                .toList()))
                .orElse(List.of());
        Map<Rect, Slice> cells = new LinkedHashMap<>();
        numbered.forEach(region -> cells.put(region, new Slice(String.valueOf(cells.size()), region, MIDDLE)));
        sprite.ifPresent(each -> each.slices().forEach(slice -> cells.put(slice.region(), slice)));
        return List.copyOf(cells.values());
    }
}
