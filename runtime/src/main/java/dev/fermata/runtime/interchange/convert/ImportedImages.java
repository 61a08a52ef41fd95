package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Copies a map's images into the project, each once. A file that isn't a readable image is never copied. */
public final class ImportedImages {
    private static final String FOLDER = "images";

    /** The size of the largest image that Fermata draws, uncompressed, with room for a header. */
    private static final long MAX_BYTES = 257L << 20;

    /**
     * An image of the project.
     *
     * @param path where it is, or where the user should put it
     * @param size of one frame; empty if it is missing
     * @param region the first frame if it has several, and else empty
     */
    public record ImportedImage(String path, Optional<Vec2> size, Rect region) {}

    private record Key(Path file, Optional<Color> transparent) {}

    private final Project project;
    private final FileSet files;
    private final ConversionReport report;
    private final Map<Key, ImportedImage> known = new HashMap<>();

    ImportedImages(Project project, FileSet files, ConversionReport report) {
        this.project = project;
        this.files = files;
        this.report = report;
    }

    /**
     * Imports the image that a field names.
     *
     * @param transparent the colour that becomes transparent in the copy
     */
    public ImportedImage importImage(MapNode owner, String field, Optional<Color> transparent) {
        return known.computeIfAbsent(new Key(owner.path(field), transparent), key -> {
            try {
                return copy(key);
            } catch (BadInput unreadable) {
                return missing(
                        owner,
                        FileSet.baseName(key.file()),
                        "the image \"" + owner.text(field) + "\" "
                                + unreadable.problem().text());
            }
        });
    }

    /** Reports an image that can't be read, and reserves a path for it so that its tiles are kept. */
    public ImportedImage missing(MapNode owner, String name, String reason) {
        String path = project.relative(files.reserve(FOLDER, name, ".png"));
        report.add(owner, reason + "; save it as " + path);
        return new ImportedImage(path, Optional.empty(), Rect.EMPTY);
    }

    /** Adds an image that the import has drawn, and returns its path in the project. */
    public String add(String name, BufferedImage image) {
        return add(name, ".png", ImageFile.png(image));
    }

    private ImportedImage copy(Key key) {
        Path file = key.file();
        if (Files.exists(file) && !(Files.isRegularFile(file) && file.toFile().length() <= MAX_BYTES)) {
            throw new BadInput("is no file of " + (MAX_BYTES >> 20) + " MB or less");
        }
        String name = FileSet.baseName(file);
        Rect still = ImageFile.stillRegion(file);
        Optional<Vec2> frame =
                Optional.of(new Vec2(still.width(), still.height())).filter(size -> size.x() > 0);
        if (key.transparent().isPresent() || ImageFile.isTurned(file)) {
            // A map's coordinates are those of the stored pixels, so a turned photo is copied without its tag.
            BufferedImage image = ImageFile.readAsStored(file);
            key.transparent().ifPresent(transparent -> makeTransparent(image, transparent));
            // The copy gets another name, in case the original is in the same folder.
            return new ImportedImage(
                    add(key.transparent().isPresent() ? name + "_clear" : name + "_stored", image),
                    frame.or(() -> Optional.of(new Vec2(image.getWidth(), image.getHeight()))),
                    still);
        }
        Optional<Vec2> size = frame.or(() -> Optional.of(ImageFile.size(file)));
        if (project.contains(file)) {
            return new ImportedImage(project.relative(file), size, still);
        }
        String ending = ImageFile.isImage(file) ? Folders.name(file).substring(name.length()) : ".png";
        return new ImportedImage(add(name, ending, FileSet.bytesOf(file)), size, still);
    }

    private String add(String name, String ending, byte[] bytes) {
        Path file = files.reserve(FOLDER, name, ending);
        files.put(file, bytes);
        return project.relative(file);
    }

    private static void makeTransparent(BufferedImage image, Color transparent) {
        int key = 0xff000000 | (transparent.red() << 16) | (transparent.green() << 8) | transparent.blue();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) == key) {
                    image.setRGB(x, y, 0);
                }
            }
        }
    }
}
