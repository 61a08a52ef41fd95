package dev.fermata.editor.panel.animation;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Previews;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.value.LruCache;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Thumbnails of regions of the chosen sprite's image, which are kept until the image changes. */
final class FramePictures implements Function<Rect, @Nullable Image> {
    /** More than a window shows at once. */
    private static final int KEPT = 512;

    private record Key(String image, Rect region, long revision) {}

    private final AnimationModel model;
    private final Previews previews;
    private final Images images;
    private final int side;
    private final LruCache<Key, Optional<Image>> cache = new LruCache<>(KEPT, picture -> 1);

    FramePictures(AnimationModel model, Previews previews, Images images, int side) {
        this.model = model;
        this.previews = previews;
        this.images = images;
        this.side = side;
    }

    @Override
    public @Nullable Image apply(Rect region) {
        return cache.get(
                        new Key(model.image(), region, images.revision()),
                        key -> previews.thumbnail(
                                new Asset(Asset.Kind.IMAGE, key.image(), "", region, FileStamp.MISSING), side))
                .orElse(null);
    }
}
