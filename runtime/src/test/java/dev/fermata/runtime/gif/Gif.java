package dev.fermata.runtime.gif;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/** A GIF file as a viewer shows it. Delays are hundredths of a second. */
public record Gif(List<BufferedImage> pictures, List<Integer> delays) {
    public static Gif read(Path file) throws IOException {
        Gif gif = new Gif(new ArrayList<>(), new ArrayList<>());
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream input = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(input);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                BufferedImage picture =
                        new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_ARGB);
                Graphics2D graphics = picture.createGraphics();
                if (i > 0) {
                    graphics.drawImage(gif.pictures.get(i - 1), 0, 0, null);
                }
                graphics.drawImage(
                        reader.read(i),
                        number(tree, "ImageDescriptor", "imageLeftPosition"),
                        number(tree, "ImageDescriptor", "imageTopPosition"),
                        null);
                gif.pictures.add(picture);
                gif.delays.add(number(tree, "GraphicControlExtension", "delayTime"));
            }
        }
        return gif;
    }

    public static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static int number(IIOMetadataNode tree, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }
}
