package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.LruCache;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A project's images, read when first needed and again when they change. One that can't be read is a placeholder. */
public final class Images {
    static final BufferedImage PLACEHOLDER = placeholder();

    /** The cache of crops may hold this many pixels, or 64 MB, more than the images themselves have. */
    private static final long SPARE_PIXELS = 1 << 24;

    private record Crop(String image, Rect region, Color tint) {}

    private final FileCache<BufferedImage> files;

    /** Bounded, because a script that fades a tint makes a new crop in every frame. */
    private final LruCache<Crop, BufferedImage> crops = new LruCache<>(SPARE_PIXELS, Pixels::weight);

    /** The pixels of each image that has been cropped. */
    private final Map<String, Long> sizes = new HashMap<>();

    private final Trigger changed = new Trigger();
    private long revision;

    public Images(Project project) {
        files = new FileCache<>(project::resolve, ImageFile::read);
    }

    public BufferedImage whole(String image) {
        return files.get(image).orElse(PLACEHOLDER);
    }

    /** Why the image can't be drawn, as in "can't be read: permission denied". */
    public Optional<String> problem(String image) {
        return files.problem(image);
    }

    /** The sprite's region, tinted and premultiplied. It is an image of its own, so that no neighbour in a sheet bleeds in. */
    public BufferedImage pixels(Sprite sprite) {
        return crops.get(new Crop(sprite.image(), sprite.region(), sprite.tint()), this::crop);
    }

    /** Forgets the images whose files have changed. */
    public void refresh() {
        if (files.refresh()) {
            crops.clear();
            sizes.clear();
            revision++;
            changed.emit();
        }
    }

    /** Goes up whenever an image has changed. */
    public long revision() {
        return revision;
    }

    /** Emitted when an image has changed. */
    public Trigger changed() {
        return changed;
    }

    private BufferedImage crop(Crop crop) {
        BufferedImage whole = whole(crop.image());
        Rect region = crop.region();
        if (whole == PLACEHOLDER) {
            return whole;
        }
        if (sizes.put(crop.image(), Pixels.count(whole)) == null) {
            crops.reserve(SPARE_PIXELS + sizes.values().stream().reduce(0L, Long::sum));
        }
        boolean all = region.width() < 1 || region.height() < 1;
        int x = all ? 0 : (int) region.x();
        int y = all ? 0 : (int) region.y();
        int width = (int) Math.min(whole.getWidth() - x, all ? Double.MAX_VALUE : region.width());
        int height = (int) Math.min(whole.getHeight() - y, all ? Double.MAX_VALUE : region.height());
        if (width < 1 || height < 1) {
            return PLACEHOLDER;
        }
        return Pixels.tinted(whole, x, y, width, height, crop.tint());
    }

    /** A magenta chequerboard, which no one takes for art. */
    private static BufferedImage placeholder() {
        int side = 32;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, (i % side / 8 + i / side / 8) % 2 == 0 ? 0xffe93d82 : 0xff30202b);
        }
        return image;
    }
}
