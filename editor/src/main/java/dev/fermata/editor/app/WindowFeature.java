package dev.fermata.editor.app;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.dock.DockArea;
import dev.fermata.editor.ui.dock.DockPlace;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;

/** Adds the actions that concern the window's tabs and its layout, and passes a document's requests to the window. */
record WindowFeature(EditorWindow window, DockArea docks, Layouts layouts) implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        context.updates().listen(context.navigation().open, window::open);
        context.updates().listen(context.navigation().takeTour, window::takeTour);
        context.updates().listen(context.navigation().quit, window::quit);

        DocumentTabs tabs = window.tabs();
        context.updates()
                .listen(
                        context.navigation().closeTab,
                        () -> tabs.close(
                                tabs.find(context.document().file()).stream().toList()));
        Map<ActionId, Runnable> onTabs = Map.of(
                TabActions.CLOSE, () -> tabs.close(List.of(tabs.active())),
                TabActions.CLOSE_OTHERS, () -> tabs.closeAllBut(tabs.active()),
                TabActions.NEXT, () -> tabs.activateNeighbour(1),
                TabActions.PREVIOUS, () -> tabs.activateNeighbour(-1),
                TabActions.SPLIT, () -> tabs.moveToNextGroup(tabs.active()));
        onTabs.forEach((id, command) -> actions.bind(id, command).enabledWhen(() -> tabs.count() > 1));

        bindShown(actions, DockActions.SHOW_HIERARCHY, Set.of(DockPlace.LEFT_TOP, DockPlace.LEFT_BOTTOM));
        bindShown(actions, DockActions.SHOW_INSPECTOR, Set.of(DockPlace.RIGHT));
        bindShown(actions, DockActions.SHOW_TIMELINE, Set.of(DockPlace.UNDER_VIEWPORT));
        bindShown(actions, DockActions.SHOW_CONSOLE, Set.of(DockPlace.BOTTOM));
        List<String> closable = context.panels().onDemand().stream().sorted().toList();
        for (String title : closable) {
            actions.bind(DockActions.panel(title, closable.indexOf(title)), () -> docks.toggle(title))
                    .checkedWhen(() -> docks.isInFront(title));
        }
        if (!closable.isEmpty()) {
            context.menus()
                    .addItems(MenuGroup.DOCKS, 45, () -> List.of(context.menus().menu(DockActions.MORE_PANELS.menu())));
        }
        actions.bind(DockActions.NEXT_PANEL, () -> Focus.toNextOf(focusOrder(), true));
        actions.bind(DockActions.PREVIOUS_PANEL, () -> Focus.toNextOf(focusOrder(), false));
        actions.bind(DockActions.SAVE_LAYOUT, () -> layouts.askToSave(context.dialogs()));
        actions.bind(DockActions.RESET_LAYOUT, layouts::reset);
        context.menus().addItems(MenuGroup.DOCKS, 50, () -> List.of(layouts.menu()));
    }

    private void bindShown(Actions actions, ActionId id, Set<DockPlace> places) {
        actions.bind(id, () -> docks.setShown(places, !docks.isShown(places))).checkedWhen(() -> docks.isShown(places));
    }

    private List<Node> focusOrder() {
        return Stream.concat(window.workspace().focusOrder().stream(), docks.focusOrder().stream())
                .toList();
    }
}
