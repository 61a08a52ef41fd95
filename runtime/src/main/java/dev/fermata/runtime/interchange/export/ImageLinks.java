package dev.fermata.runtime.interchange.export;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Links the project's images by paths relative to the map. A part of an image that isn't a tile is cropped into a new
 * file.
 */
final class ImageLinks {
    private final Project project;
    private final Path out;
    private final Path folder;
    private final ConversionReport report;
    private final Images images;
    private final FileSet croppedImages;
    private final Map<String, Optional<Vec2>> sizes = new HashMap<>();
    private final Map<Sprite, Fields> linked = new HashMap<>();

    ImageLinks(Project project, Path out, ConversionReport report) {
        this.project = project;
        this.out = out;
        this.report = report;
        folder = requireNonNull(out.getParent());
        images = new Images(project);
        croppedImages = new FileSet(folder);
    }

    /** The image's size. If the image can't be read, this reports that and returns nothing. */
    Optional<Vec2> size(String image) {
        return sizes.computeIfAbsent(image, unused -> {
            try {
                return Optional.of(ImageFile.size(project.resolve(image)));
            } catch (BadInput unreadable) {
                report.add("the image \"" + image + "\" " + unreadable.problem().text());
                return Optional.empty();
            }
        });
    }

    /** The part of its image that a sprite shows. */
    Rect region(Sprite sprite) {
        Rect region = sprite.region();
        if (region.width() >= 1 && region.height() >= 1) {
            return region;
        }
        // A missing image is drawn as a placeholder of this size.
        Vec2 size = size(sprite.image()).orElse(new Vec2(32, 32));
        return new Rect(0, 0, size.x(), size.y());
    }

    /** The fields that name a whole image. Tiled ignores EXIF tags and needs a plugin for Aseprite, so those get a PNG copy. */
    Fields link(String image) {
        Path file = project.resolve(image);
        return size(image)
                .filter(size -> AsepriteFile.isNamed(file) || ImageFile.isTurned(file))
                .map(size -> crop(image, new Rect(0, 0, size.x(), size.y())))
                .orElseGet(() -> link(file, size(image)));
    }

    /**
     * The fields that name a cropped copy of the region. Tiled before 1.9 and libGDX can't crop an image themselves.
     */
    Fields link(String image, Rect region) {
        Vec2 size = size(image).orElse(null);
        return size == null || region.equals(new Rect(0, 0, size.x(), size.y())) ? link(image) : crop(image, region);
    }

    /** The path from the map to any file of the project. A path that names none keeps its text. */
    String pathTo(String path) {
        try {
            Path file = project.resolve(path);
            return !path.isEmpty() && project.contains(file) && Files.exists(file) ? fromMap(file) : path;
        } catch (BadInput noPath) {
            return path;
        }
    }

    void writeCroppedImages() {
        croppedImages.write();
    }

    private Fields crop(String image, Rect region) {
        return linked.computeIfAbsent(Sprite.of(image).withRegion(region), sprite -> {
            BufferedImage pixels = images.pixels(sprite);
            String name = FileSet.baseName(project.resolve(image)) + "_" + (int) region.x() + "_" + (int) region.y();
            Path file = croppedImages.reserve(FileSet.baseName(out) + ".images", name, ".png");
            croppedImages.put(file, ImageFile.png(pixels));
            return link(file, Optional.of(new Vec2(pixels.getWidth(), pixels.getHeight())));
        });
    }

    private Fields link(Path file, Optional<Vec2> size) {
        return Fields.of("image", Value.of(fromMap(file)))
                .with("imagewidth", size.map(pixels -> Value.of(pixels.x())).orElse(null))
                .with("imageheight", size.map(pixels -> Value.of(pixels.y())).orElse(null));
    }

    private String fromMap(Path file) {
        // On Windows no relative path leads to another drive.
        Path path = Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file;
        return path.toString().replace(File.separatorChar, '/');
    }
}
