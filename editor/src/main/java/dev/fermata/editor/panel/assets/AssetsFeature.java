package dev.fermata.editor.panel.assets;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.popup.SliceForm;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Adds the list of the project's assets. */
public final class AssetsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        context.actions().bind(AssetActions.IMPORT, context.importer()::chooseImagesAndSounds);
        AssetCommands commands = new AssetCommands(
                context.project().folder(),
                context.placer(),
                context.selection(),
                context.view()::insertionPoint,
                context.navigation(),
                context.openScripts(),
                context.soundPreview()::play,
                context.desktop()::open,
                slicer(context.dialogs(), context.drawings().images(), context.assets()));
        AssetsModel model = new AssetsModel(context.assets(), commands, context.reporter(), updates);
        Thumbnails thumbnails = new Thumbnails(
                context.previews(), context.assets(), context.project().assets().images(), updates);
        context.panels()
                .add(
                        DockPlace.LEFT_BOTTOM,
                        "Assets",
                        new AssetsPanel(model, thumbnails, context.dragAndDrop(), updates))
                .withControls(context.actions().button(AssetActions.IMPORT));
    }

    private static Consumer<Path> slicer(Dialogs dialogs, FxImages images, AssetIndex assets) {
        return image -> SliceForm.show(dialogs, images, image, "Slice " + Folders.name(image), "Slice", sheet -> {
            sheet.save(image);
            assets.rescan();
        });
    }
}
