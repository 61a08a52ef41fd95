package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.world.Components;
import java.util.List;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** The cells of the project's sprite sheets, and their pictures. */
final class SheetCells {
    private final Selection selection;
    private final AssetIndex assets;
    private final Previews previews;
    private long imageChanges;

    SheetCells(Selection selection, AssetIndex assets, Previews previews, Images images, Updates updates) {
        this.selection = selection;
        this.assets = assets;
        this.previews = previews;
        updates.listen(images.changed(), () -> imageChanges++);
    }

    /** Counts the changes to image files, after each of which a picture may be out of date. */
    long imageChanges() {
        return imageChanges;
    }

    /** The image of the first selected entity's sprite, which its animation clips are cut from. */
    String selectedImage() {
        return selection.entities().stream()
                .findFirst()
                .map(entity -> entity.getOrInitial(Components.SPRITE).image())
                .orElse("");
    }

    List<Asset> of(String image) {
        return assets.all().stream()
                .filter(asset -> asset.path().equals(image) && asset.isCell())
                .toList();
    }

    @Nullable
    Image picture(String image, Rect region, int side) {
        return previews.thumbnail(new Asset(Asset.Kind.IMAGE, image, "", region, FileStamp.MISSING), side)
                .orElse(null);
    }
}
