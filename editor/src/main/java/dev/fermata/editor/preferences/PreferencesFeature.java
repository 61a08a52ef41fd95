package dev.fermata.editor.preferences;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** Adds the preferences. */
public final class PreferencesFeature implements Feature {
    /** Shortcut+Comma belongs to the project's settings. */
    static final ActionId PREFERENCES = ActionId.named("preferences", "Preferences…")
            .keys("Shortcut+Shift+Comma")
            .in(new MenuGroup(MenuId.EDIT, 185), 10)
            .build();

    @Override
    public void install(FeatureContext context) {
        Settings settings = context.settings();
        Desktop desktop = context.desktop();
        context.actions().bind(PREFERENCES, () -> {
            List<ActionId> ids = context.actions().all().stream()
                    .filter(Action::isBound)
                    .map(Action::id)
                    .toList();
            TabPane pages = new TabPane(
                    page("General", new GeneralPage(settings, desktop)),
                    page("Keys", new KeysPage(new KeysModel(ids, settings, desktop.system()))));
            context.dialogs().tell("Preferences", Widgets.styled(pages, "preferences"));
            pages.requestFocus();
        });
    }

    private static Tab page(String title, Node content) {
        Tab tab = new Tab(title, Widgets.styled(content, "preferences-page"));
        tab.setId("preferences-" + title);
        tab.setClosable(false);
        return tab;
    }
}
