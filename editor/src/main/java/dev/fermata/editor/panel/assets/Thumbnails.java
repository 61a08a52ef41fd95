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
import javafx.beans.property.BooleanProperty;
import javafx.scene.image.Image;

/** Keeps the pictures of the assets that have been in view, until a file of the project changes. */
final class Thumbnails {
    /** Pixels a side. */
    private static final int SMALL = 22;

    private static final int LARGE = 48;

    private final Previews previews;
    private final AssetIndex assets;
    private final BooleanProperty large;
    private final Map<Asset, Optional<Image>> pictures = new HashMap<>();
    private final Trigger changed = new Trigger();

    Thumbnails(Previews previews, AssetIndex assets, Images images, BooleanProperty large, Updates updates) {
        this.previews = previews;
        this.assets = assets;
        this.large = large;
        updates.add(this::forget).on(assets.changed(), images.changed()).on(large);
    }

    Trigger changed() {
        return changed;
    }

    int side() {
        return large.get() ? LARGE : SMALL;
    }

    Optional<Image> of(Asset asset) {
        return pictures.computeIfAbsent(asset, each -> previews.thumbnail(firstCellOr(each), side()));
    }

    /** A whole sheet would be too small to recognise. */
    private Asset firstCellOr(Asset asset) {
        return assets.all().stream()
                .filter(cell -> !asset.isCell() && cell.isCell() && cell.path().equals(asset.path()))
                .findFirst()
                .orElse(asset);
    }

    private void forget() {
        pictures.clear();
        changed.emit();
    }
}
