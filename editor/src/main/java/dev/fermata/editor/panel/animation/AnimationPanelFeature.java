package dev.fermata.editor.panel.animation;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.popup.SliceForm;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.render.Images;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Adds the editor of the selected sprite's clips. */
public final class AnimationPanelFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        context.menus()
                .addItems(MenuGroup.ARRANGE, 20, () -> List.of(context.menus().menu(AnimationActions.GROUP.menu())));
        Updates updates = context.updates();
        Assets assets = context.project().assets();
        Images images = assets.images();
        AnimationModel model = new AnimationModel(
                context.edits(), context.selection(), assets.clips().changed(), updates);
        BooleanProperty onionSkin = new SimpleBooleanProperty();
        PreviewModel preview = new PreviewModel(model, onionSkin, updates);
        Runnable slice = () -> context.reporter()
                .attempt(() -> SliceForm.slice(
                        context.dialogs(),
                        context.drawings().images(),
                        context.project().folder().resolve(model.image()),
                        context.assets()));
        Actions actions = context.actions();
        bind(actions, model);
        Action previewing = actions.bind(AnimationActions.PREVIEW, () -> preview.setRunning(!preview.isRunning()));
        previewing.enabledWhen(model::hasFrames).checkedWhen(preview::isRunning);
        actions.bindSwitch(AnimationActions.ONION_SKIN, onionSkin);

        AnimationPanel view = new AnimationPanel(
                model,
                new ClipPreview(model, preview, images, updates),
                new FrameStrip(model, new FramePictures(model, context.previews(), images, FrameStrip.THUMBNAIL)),
                new CellPalette(
                        model,
                        context.assets(),
                        new FramePictures(model, context.previews(), images, CellPalette.THUMBNAIL),
                        slice),
                actions);
        Panel panel = context.panels()
                .add(DockPlace.BOTTOM, "Animation", view)
                .onDemand()
                .withSize(context.settings().number("animationHeight", 210));
        updates.listen(context.navigation().showAnimation, panel::reveal);
        updates.add(() -> view.showPosition(preview.frame())).on(preview.changed());
        updates.add(() -> {
                    if (view.isVisible()) {
                        view.show();
                    } else if (preview.isRunning()) {
                        preview.setRunning(false);
                    }
                })
                .on(model.changed(), context.assets().changed(), images.changed())
                .on(view.visibleProperty());
    }

    private static void bind(Actions actions, AnimationModel model) {
        actions.bind(AnimationActions.ADD_CLIP, model::addClip)
                .enabledWhen(() -> !model.image().isEmpty());
        actions.bind(AnimationActions.DUPLICATE_CLIP, model::duplicateClip)
                .enabledWhen(() -> model.clip().isPresent());
        actions.bind(AnimationActions.DELETE_CLIP, model::deleteClip).enabledWhen(model::isOwn);
        actions.bind(AnimationActions.PLAY_CLIP, model::play)
                .enabledWhen(() -> model.clip().isPresent())
                .checkedWhen(model::isPlaying);
        actions.bind(AnimationActions.DUPLICATE_FRAME, model::duplicateFrame).enabledWhen(model::hasFrames);
        actions.bind(AnimationActions.DELETE_FRAME, model::deleteFrame).enabledWhen(model::hasFrames);
        actions.bind(AnimationActions.MOVE_EARLIER, () -> model.moveFrame(model.frame() - 1))
                .enabledWhen(model::hasFrames);
        actions.bind(AnimationActions.MOVE_LATER, () -> model.moveFrame(model.frame() + 1))
                .enabledWhen(model::hasFrames);
    }
}
