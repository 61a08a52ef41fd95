package dev.fermata.editor.panel.animation;

import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.render.Images;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** Draws the preview's frame large, over its neighbours: the one before in red, and the one after in blue. */
final class ClipPreview extends CanvasPane {
    /** The neighbours' colours, as ARGB. */
    private static final int BEFORE = 0x90ff5a5a;

    private static final int AFTER = 0x905aa0ff;
    private static final double PADDING = 6;

    private final AnimationModel model;
    private final PreviewModel preview;
    private final Images images;
    private final FxImages fxImages = new FxImages();

    ClipPreview(AnimationModel model, PreviewModel preview, Images images, Updates updates) {
        this.model = model;
        this.preview = preview;
        this.images = images;
        getStyleClass().add("clip-preview");
        updates.add(() -> {
                    invalidate();
                    paintIfStale();
                })
                .on(preview.changed(), images.changed());
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        if (!model.hasFrames()) {
            return;
        }
        List<Rect> frames = model.clip().orElseThrow().frames();
        // One scale fits every frame, so that the picture doesn't jump.
        double fit = frames.stream()
                .distinct()
                .map(region -> region.width() >= 1 && region.height() >= 1 ? region : whole())
                .mapToDouble(size -> Math.min(
                        (getWidth() - 2 * PADDING) / size.width(), (getHeight() - 2 * PADDING) / size.height()))
                .min()
                .orElseThrow();
        double scale = fit > 1 ? Math.floor(fit) : Math.max(0, fit);
        graphics.setImageSmoothing(scale < 1);
        preview.neighbour(-1).ifPresent(region -> draw(graphics, silhouette(region, BEFORE), scale));
        preview.neighbour(1).ifPresent(region -> draw(graphics, silhouette(region, AFTER), scale));
        draw(graphics, pixels(frames.get(preview.frame())), scale);
    }

    private Rect whole() {
        BufferedImage image = images.whole(model.image());
        return new Rect(0, 0, image.getWidth(), image.getHeight());
    }

    private BufferedImage pixels(Rect region) {
        return images.pixels(Sprite.of(model.image()).withRegion(region));
    }

    /** A tint would leave dark outlines dark, and they are most of what shows of a neighbour. */
    private BufferedImage silhouette(Rect region, int argb) {
        BufferedImage pixels = pixels(region);
        BufferedImage flat = new BufferedImage(pixels.getWidth(), pixels.getHeight(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = flat.createGraphics();
        graphics.drawImage(pixels, 0, 0, null);
        graphics.setComposite(AlphaComposite.SrcIn);
        graphics.setColor(new java.awt.Color(argb, true));
        graphics.fillRect(0, 0, flat.getWidth(), flat.getHeight());
        graphics.dispose();
        return flat;
    }

    private void draw(GraphicsContext graphics, BufferedImage pixels, double scale) {
        double width = pixels.getWidth() * scale;
        double height = pixels.getHeight() * scale;
        fxImages.draw(
                graphics,
                pixels,
                new Rect(Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - height) / 2), width, height));
    }
}
