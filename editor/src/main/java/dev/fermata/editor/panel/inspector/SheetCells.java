package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Previews;
import dev.fermata.runtime.file.FileStamp;
import java.util.List;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** The cells of the project's sprite sheets, and their pictures. */
final class SheetCells {
    private final AssetIndex assets;
    private final Previews previews;

    SheetCells(AssetIndex assets, Previews previews) {
        this.assets = assets;
        this.previews = previews;
    }

    List<Asset> of(String image) {
        return assets.cellsOf(image);
    }

    @Nullable
    Image picture(String image, Rect region, int side) {
        return previews.thumbnail(new Asset(Asset.Kind.IMAGE, image, "", region, FileStamp.MISSING), side)
                .orElse(null);
    }
}
