package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Limits;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads and writes image files. An Aseprite file is read as the sheet of its frames. */
public final class ImageFile {
    private ImageFile() {}

    public static boolean isImage(Path file) {
        return AsepriteFile.isNamed(file)
                || Folders.name(file).toLowerCase(Locale.ROOT).matches(".*\\.(png|jpe?g|gif|bmp)");
    }

    /** Reads the image as ARGB, rotated by its EXIF tag. The declared size is checked before memory is allocated. */
    public static BufferedImage read(Path file) {
        return AsepriteFile.isNamed(file) ? AsepriteFile.read(file).sheet() : open(file, ImageFile::decode);
    }

    /** Reads the image as ARGB and ignores its EXIF tag, as Tiled does. */
    public static BufferedImage readAsStored(Path file) {
        return AsepriteFile.isNamed(file)
                ? read(file)
                : open(file, (reader, orientation) -> decode(reader, Orientation.UPRIGHT));
    }

    /** Whether an EXIF tag turns or mirrors it. */
    public static boolean isTurned(Path file) {
        return !AsepriteFile.isNamed(file)
                && open(file, (reader, orientation) -> !orientation.equals(Orientation.UPRIGHT));
    }

    /** Width and height, without decoding any pixels. */
    public static Vec2 size(Path file) {
        return AsepriteFile.isNamed(file)
                ? AsepriteFile.read(file).sheetSize()
                : open(file, (reader, orientation) -> orientation.shownSize(reader.getWidth(0), reader.getHeight(0)));
    }

    /** The part that shows where a still picture is wanted: the first of several frames, and else {@link Rect#EMPTY}. */
    public static Rect stillRegion(Path file) {
        return Optional.of(file)
                .filter(AsepriteFile::isNamed)
                .map(AsepriteFile::read)
                .filter(sprite -> sprite.frameCount() > 1)
                .map(sprite -> sprite.region(0))
                .orElse(Rect.EMPTY);
    }

    private static <T> T open(Path file, ReadAction<T> action) {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                ImageInputStream input = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
            }
            Orientation orientation = Orientation.of(input);
            ImageReader reader = readers.next();
            try {
                reader.setInput(input, true, true);
                return action.from(reader, orientation);
            } catch (RuntimeException damaged) {
                // The JDK's decoders throw many kinds of exception on a damaged file.
                throw new IOException("the image is damaged", damaged);
            } finally {
                reader.dispose();
            }
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }

    /** Refuses a size that would take too much memory. */
    public static BufferedImage blank(long width, long height) throws IOException {
        if (width > Limits.IMAGE_PIXELS || height > Limits.IMAGE_PIXELS || width * height > Limits.IMAGE_PIXELS) {
            throw new IOException(width + " by " + height + " is over the limit of " + Limits.IMAGE_PIXELS + " pixels");
        }
        return new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_ARGB);
    }

    public static void write(Path file, BufferedImage image) {
        SafeFile.write(file, png(image));
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", output);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage decode(ImageReader reader, Orientation orientation) throws IOException {
        BufferedImage argb = blank(reader.getWidth(0), reader.getHeight(0));
        ArgbDecoder.read(reader, argb);
        return orientation.show(argb);
    }

    private interface ReadAction<T> {
        T from(ImageReader reader, Orientation orientation) throws IOException;
    }
}
