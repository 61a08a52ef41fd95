package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Color;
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

/** Brings a map's images into the project, each once. Only what reads as an image is ever copied. */
public final class ImportedImages {
    private static final String FOLDER = "images";

    /** Bytes: the largest image that Fermata draws, uncompressed, with room for a header. */
    private static final long LARGEST = 257L << 20;

    /**
     * An image of the project.
     *
     * @param path where it is, or where the user should put it
     * @param size empty if it is missing
     */
    public record Picture(String path, Optional<Vec2> size) {}

    private record Key(Path file, Optional<Color> clear) {}

    private final Project project;
    private final FileSet files;
    private final ConversionReport report;
    private final Map<Key, Picture> known = new HashMap<>();

    ImportedImages(Project project, FileSet files, ConversionReport report) {
        this.project = project;
        this.files = files;
        this.report = report;
    }

    /**
     * The image that a field names.
     *
     * @param clear the colour that stands for transparency, which the copy has in its place
     */
    public Picture bring(Node owner, String field, Optional<Color> clear) {
        return known.computeIfAbsent(new Key(owner.path(field), clear), key -> {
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

    /** Reports an image that can't be had, and gives it a place all the same, so that its tiles are kept. */
    public Picture missing(Node owner, String name, String why) {
        String path = project.relative(files.reserve(FOLDER, name, ".png"));
        report.add(owner, why + "; save it as " + path);
        return new Picture(path, Optional.empty());
    }

    /** An image that the import has drawn itself. */
    public String add(String name, BufferedImage image) {
        return add(name, ".png", ImageFile.png(image));
    }

    private Picture copy(Key key) {
        Path file = key.file();
        if (Files.exists(file) && !(Files.isRegularFile(file) && file.toFile().length() <= LARGEST)) {
            throw new BadInput("is no file of " + (LARGEST >> 20) + " MB or less");
        }
        String name = FileSet.baseName(file);
        if (key.clear().isPresent() || ImageFile.isTurned(file)) {
            // A map's coordinates are those of the stored pixels, so a turned photo is copied without its tag.
            BufferedImage image = ImageFile.readAsStored(file);
            key.clear().ifPresent(clear -> makeTransparent(image, clear));
            // Another name, in case the original is in the same folder.
            return new Picture(
                    add(key.clear().isPresent() ? name + "_clear" : name + "_stored", image),
                    Optional.of(new Vec2(image.getWidth(), image.getHeight())));
        }
        Optional<Vec2> size = Optional.of(ImageFile.size(file));
        if (project.contains(file)) {
            return new Picture(project.relative(file), size);
        }
        String ending = ImageFile.isImage(file) ? Folders.name(file).substring(name.length()) : ".png";
        return new Picture(add(name, ending, FileSet.bytesOf(file)), size);
    }

    private String add(String name, String ending, byte[] bytes) {
        Path file = files.reserve(FOLDER, name, ending);
        files.put(file, bytes);
        return project.relative(file);
    }

    private static void makeTransparent(BufferedImage image, Color clear) {
        int key = 0xff000000 | (clear.red() << 16) | (clear.green() << 8) | clear.blue();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) == key) {
                    image.setRGB(x, y, 0);
                }
            }
        }
    }
}
