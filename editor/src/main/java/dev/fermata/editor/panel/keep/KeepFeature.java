package dev.fermata.editor.panel.keep;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import dev.fermata.editor.ui.dock.DockPlace;

/** Adds the bar that asks after Stop which hand edits to keep. */
public final class KeepFeature implements Feature {
    private static final MenuGroup ANSWERS = new MenuGroup(MenuId.PLAY, 265);

    private static final ActionId KEEP_TICKED = ActionId.named("keep-ticked-edits", "Keep ticked edits")
            .in(ANSWERS, 10)
            .build();

    private static final ActionId KEEP_ALL =
            ActionId.named("keep-all-edits", "Keep all edits").in(ANSWERS, 20).build();

    private static final ActionId DISCARD = ActionId.named("discard-edits", "Discard the play's edits")
            .in(ANSWERS, 30)
            .build();

    @Override
    public void install(FeatureContext context) {
        KeepModel model = new KeepModel(context.playMode(), context.updates());
        Actions actions = context.actions();
        actions.bind(KEEP_TICKED, model::keepTicked).enabledWhen(() -> model.isShown() && model.isAnyTicked());
        actions.bind(KEEP_ALL, model::keepAll).enabledWhen(model::isShown);
        actions.bind(DISCARD, model::discardAll).enabledWhen(model::isShown);
        KeepBar bar =
                new KeepBar(model, context.reporter(), context.updates(), context.navigation().focusViewport::emit);
        context.panels().add(DockPlace.OVER_VIEWPORT, "Hand edits", bar);
    }
}
