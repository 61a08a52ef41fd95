package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.render.Images;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.Image;

/** Keeps the assets' pictures until a file of the project changes. */
final class Thumbnails {
    /** Pixels a side. */
    private static final int SIZE = 42;

    private final Previews previews;
    private final Map<Asset, Optional<Image>> pictures = new HashMap<>();
    private final Trigger changed = new Trigger();

    Thumbnails(Previews previews, AssetIndex assets, Images images, Updates updates) {
        this.previews = previews;
        updates.add(this::forget).on(assets.changed(), images.changed());
    }

    Trigger changed() {
        return changed;
    }

    Optional<Image> of(Asset asset) {
        return pictures.computeIfAbsent(asset, each -> previews.thumbnail(each, SIZE));
    }

    private void forget() {
        pictures.clear();
        changed.emit();
    }
}
