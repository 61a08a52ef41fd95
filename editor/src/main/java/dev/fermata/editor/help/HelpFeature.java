package dev.fermata.editor.help;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import dev.fermata.runtime.scene.NewProject;

/** Adds the manual and About. Neither loads anything before it is asked for. */
public final class HelpFeature implements Feature {
    static final ActionId MANUAL = ActionId.named("manual", "Manual")
            .keys("Shift+F1")
            .macKeys("Shortcut+Shift+Slash", "Shift+F1")
            .in(MenuGroup.HELP, 5)
            .build();

    static final ActionId ABOUT = ActionId.named("about", "About Fermata")
            .in(new MenuGroup(MenuId.HELP, 345), 10)
            .build();

    @Override
    public void install(FeatureContext context) {
        // The manual lies beside the samples, in the app's folder as in the source tree.
        context.actions()
                .bind(
                        MANUAL,
                        () -> ManualWindow.open(NewProject.installedSamples().resolveSibling("docs")));
        context.actions().bind(ABOUT, () -> About.show(context.dialogs(), context.desktop(), context.reporter()));
    }
}
