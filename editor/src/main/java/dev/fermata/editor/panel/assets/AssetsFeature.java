package dev.fermata.editor.panel.assets;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.AssetLanding;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.popup.SliceForm;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;

/** Adds the tree of the project's files. */
public final class AssetsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        context.actions().bind(AssetActions.IMPORT, context.importer()::chooseAssets);
        Actions actions = context.actions();
        Runnable trust = actions.get(SharedActions.TRUST)::run;
        AssetCommands commands = new AssetCommands(
                context.project().folder(),
                context.placer(),
                context.selection(),
                new AssetLanding(context.view(), context.drawings(), context.previews())::of,
                context.navigation(),
                context.openScripts(),
                context.soundPreview()::play,
                context.desktop()::open,
                image -> SliceForm.slice(context.dialogs(), context.drawings().images(), image, context.assets()),
                recording -> {
                    trust.run();
                    context.files().moves().renew(recording);
                });
        AssetsModel model = new AssetsModel(context.assets(), commands, context.reporter(), updates);
        updates.listen(context.project().relinked(), relinker -> model.follow(relinker.relocation()));
        AssetForms forms = new AssetForms(
                new AssetFilesModel(
                        context.project(),
                        context.assets(),
                        model,
                        context.files(),
                        context.document().tasks()),
                model,
                context.dialogs(),
                context.project().folder().root(),
                place -> context.reporter()
                        .attempt(() -> context.messageTargets().show(place)),
                trust);
        bind(actions, model, forms);

        BooleanProperty large = context.settings().flag("largeThumbnails", false);
        actions.bindSwitch(AssetActions.LARGE_THUMBNAILS, large);
        Thumbnails thumbnails = new Thumbnails(
                context.previews(), context.assets(), context.project().assets().images(), large, updates);
        AssetDrag drag = new AssetDrag(
                model,
                context.dragAndDrop(),
                (paths, folder) -> context.reporter().attempt(() -> forms.drop(paths, folder)));
        AssetsPanel view = new AssetsPanel(model, thumbnails, drag, actions, updates);
        Panel panel = context.panels()
                .add(DockPlace.LEFT_BOTTOM, "Assets", view)
                .withControls(actions.button(AssetActions.NEW_FOLDER), actions.button(AssetActions.IMPORT));
        actions.bind(AssetActions.SEARCH, () -> {
            panel.reveal();
            view.focusSearch();
        });
    }

    private static void bind(Actions actions, AssetsModel model, AssetForms forms) {
        BooleanSupplier any = () -> !model.selectedPaths().isEmpty();
        actions.bind(AssetActions.NEW_FOLDER, forms::createFolder);
        actions.bind(AssetActions.RENAME, forms::rename)
                .enabledWhen(() -> model.selectedPaths().size() == 1);
        actions.bind(AssetActions.MOVE, forms::moveTo).enabledWhen(any);
        actions.bind(AssetActions.DUPLICATE, forms.model()::duplicate).enabledWhen(any);
        actions.bind(AssetActions.DELETE, forms::delete).enabledWhen(any);
        actions.bind(AssetActions.FIND_USES, forms::findUses).enabledWhen(any);
    }
}
