package dev.fermata.runtime.render;

import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Collects images for the {@link Blitter}, so that many can be drawn on all cores, each taking a band of rows. */
final class BlitQueue {
    /** From this many images on, the time saved is well above that of waking a thread. */
    static final int THREADS_FROM = 2000;

    private final BufferedImage target;
    private final Blitter whole;
    private final List<Blitter.Blit> waiting = new ArrayList<>();

    /** The target must be premultiplied. */
    BlitQueue(BufferedImage target) {
        this.target = target;
        whole = new Blitter(target, 0, target.getHeight());
    }

    /** The matrix must not rotate. */
    void add(BufferedImage image, Matrix to) {
        waiting.add(new Blitter.Blit(image, to));
    }

    /** Draws the waiting images in their order. The pixels are the same with any number of threads. */
    void flush() {
        if (waiting.size() < THREADS_FROM) {
            drawWaiting(whole);
        } else {
            int bands = Runtime.getRuntime().availableProcessors();
            int height = target.getHeight();
            IntStream.range(0, bands)
                    .parallel()
                    .forEach(band ->
                            drawWaiting(new Blitter(target, height * band / bands, height * (band + 1) / bands)));
        }
        waiting.clear();
    }

    private void drawWaiting(Blitter blitter) {
        for (Blitter.Blit blit : waiting) {
            blitter.draw(blit);
        }
    }
}
