package dev.fermata.editor.app;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Shortcuts;
import dev.fermata.editor.ui.dock.Dock;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.editor.ui.dock.PanelRegistry;
import dev.fermata.editor.ui.dock.Tabs;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Docks the registered panels around the viewport. */
final class DockLayout extends BorderPane {

    private final PanelRegistry panels;
    private final Settings settings;
    private final Actions actions;

    DockLayout(PanelRegistry panels, Settings settings, Actions actions, Region center, Node viewport, Node notices) {
        this.panels = panels;
        this.settings = settings;
        this.actions = actions;
        BooleanProperty leftShown = shown(DockActions.SHOW_HIERARCHY, "showHierarchy");
        Region leftTop = contentAt(DockPlace.LEFT_TOP, leftShown);
        Region leftBottom = contentAt(DockPlace.LEFT_BOTTOM, leftShown);
        Dock lowerLeft = new Dock(
                Side.BOTTOM, leftBottom, settings.number("assetsHeight", 330), new SimpleBooleanProperty(true));
        setLeft(new Dock(
                Side.LEFT,
                new VBox(Widgets.growing(leftTop), lowerLeft),
                settings.number("hierarchyWidth", 236),
                leftShown));

        Dock right = dock(
                DockPlace.RIGHT,
                Side.RIGHT,
                shown(DockActions.SHOW_INSPECTOR, "showInspector"),
                settings.number("inspectorWidth", 290));
        Dock strip = dock(
                DockPlace.UNDER_VIEWPORT,
                Side.BOTTOM,
                shown(DockActions.SHOW_TIMELINE, "showTimeline"),
                settings.number("timelineHeight", 84));
        Dock bottom = dock(
                DockPlace.BOTTOM,
                Side.BOTTOM,
                shown(DockActions.SHOW_CONSOLE, "showConsole"),
                settings.number("consoleHeight", 142));
        BorderPane middle = new BorderPane(center, null, null, new VBox(strip, bottom), null);
        middle.setMinSize(0, 0);
        setCenter(middle);
        setRight(right);

        List.of(notices, leftBottom, strip, bottom).forEach(Shortcuts::setApartFromSelection);
        List<Node> focusOrder = List.of(viewport, notices, right, leftTop, leftBottom, strip, bottom);
        actions.bind(DockActions.NEXT_PANEL, () -> Focus.toNextOf(focusOrder, true));
        actions.bind(DockActions.PREVIOUS_PANEL, () -> Focus.toNextOf(focusOrder, false));
    }

    private BooleanProperty shown(ActionId toggle, String setting) {
        BooleanProperty shown = settings.flag(setting, true);
        actions.bindSwitch(toggle, shown);
        return shown;
    }

    private Dock dock(DockPlace place, Side side, BooleanProperty shown, DoubleProperty size) {
        Region content = contentAt(place, shown);
        Dock dock = new Dock(side, content, size, shown);
        for (Panel panel : panels.at(place)) {
            Runnable fit = () -> {
                if (panel.content().isVisible()) {
                    dock.setSize(panel.size().orElse(size));
                    dock.setExtra(panel.extraHeight().getValue().doubleValue());
                }
            };
            panel.content().visibleProperty().subscribe(visible -> fit.run());
            panel.extraHeight().subscribe(extra -> fit.run());
        }
        return dock;
    }

    /** A panel that has its place to itself needs no tabs. */
    private Region contentAt(DockPlace place, BooleanProperty shown) {
        List<Panel> docked = panels.at(place);
        docked.forEach(panel -> panel.revealRequested().connect(() -> shown.set(true)));
        if (docked.size() == 1) {
            return docked.get(0).content();
        }
        Tabs tabs = new Tabs();
        for (Panel panel : docked) {
            tabs.add(panel.title(), panel.content(), panel.controls().toArray(Node[]::new));
            panel.selectRequested().connect(() -> tabs.choose(panel.title()));
        }
        return tabs;
    }
}
