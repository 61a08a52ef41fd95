package dev.fermata.editor.app;

import dev.fermata.editor.panel.assets.AssetsPanel;
import dev.fermata.editor.panel.changes.ChangesPanel;
import dev.fermata.editor.panel.console.ConsolePanel;
import dev.fermata.editor.panel.hierarchy.HierarchyPanel;
import dev.fermata.editor.panel.inspector.InspectorPanel;
import dev.fermata.editor.panel.pausepoints.PausepointsPanel;
import dev.fermata.editor.panel.script.ScriptPanel;
import dev.fermata.editor.panel.systems.SystemsPanel;
import dev.fermata.editor.panel.tiles.TilesPanel;
import dev.fermata.editor.panel.timeline.TimelinePanel;
import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Dock;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Shortcuts;
import dev.fermata.editor.ui.Tabs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.editor.viewport.ViewportPane;
import dev.fermata.runtime.engine.Trigger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Builds the panels, docks them around the viewport, and brings one to the front when it is wanted. */
final class Panels extends BorderPane {
    private static final String CONSOLE = "Console";
    private static final String SCRIPTS = "Scripts";
    private static final String TILES = "Tiles";

    private final Session session;
    private final List<Runnable> refreshes = new ArrayList<>();

    Panels(Session session, Viewport viewport, ViewportPane viewportPane, Notices notices, Consumer<Path> open) {
        this.session = session;
        refreshes.add(viewportPane::refresh);
        HierarchyPanel hierarchy = new HierarchyPanel(session);
        Tabs library = library(viewport, open);
        InspectorPanel inspector = new InspectorPanel(session);
        TimelinePanel timeline = new TimelinePanel(session);
        refreshes.addAll(List.of(hierarchy::refresh, inspector::refresh, timeline::refresh));
        Tabs tabs = consoleAndScripts(viewportPane.signals().cancel);

        Dock timelineDock = dock(Side.BOTTOM, timeline, ActionId.SHOW_TIMELINE, "Timeline", 84);
        timeline.extraHeight().subscribe(extra -> timelineDock.setExtra(extra.doubleValue()));
        Dock tabsDock = dock(Side.BOTTOM, tabs, ActionId.SHOW_CONSOLE, CONSOLE, 142);
        // Code needs more room than a log, so it has a height of its own.
        tabs.chosen()
                .subscribe(title -> tabsDock.setSize(
                        title.equals(SCRIPTS)
                                ? session.settings().number("scriptsHeight", 330)
                                : session.settings().number("consoleHeight", 142)));
        BorderPane middle = new BorderPane(viewportPane, null, null, new VBox(timelineDock, tabsDock), null);
        middle.setMinSize(0, 0);
        Dock libraryDock = new Dock(
                Side.BOTTOM, library, session.settings().number("assetsHeight", 330), new SimpleBooleanProperty(true));
        setLeft(dock(
                Side.LEFT,
                new VBox(Widgets.growing(hierarchy), libraryDock),
                ActionId.SHOW_HIERARCHY,
                "Hierarchy",
                236));
        setCenter(middle);
        setRight(dock(Side.RIGHT, inspector, ActionId.SHOW_INSPECTOR, "Inspector", 290));

        List.of(notices, library, timeline, tabs).forEach(Shortcuts::setApartFromSelection);
        List<Node> round = List.of(viewport, notices, inspector, hierarchy, library, timeline, tabs);
        session.actions().bind(ActionId.NEXT_PANEL, () -> Focus.toNextOf(round, true));
        session.actions().bind(ActionId.PREVIOUS_PANEL, () -> Focus.toNextOf(round, false));
    }

    void refresh() {
        refreshes.forEach(Runnable::run);
    }

    private Tabs library(Viewport viewport, Consumer<Path> open) {
        AssetsPanel assets = new AssetsPanel(session, viewport::insertionPoint, open);
        TilesPanel tiles = new TilesPanel(session);
        refreshes.addAll(List.of(assets::refresh, tiles::refresh));
        Tabs library = new Tabs()
                .add("Assets", assets, session.actions().button(ActionId.IMPORT))
                .add(TILES, tiles);
        tiles.wanted().connect(() -> library.choose(TILES));
        return library;
    }

    private Tabs consoleAndScripts(Trigger cancel) {
        Actions actions = session.actions();
        ConsolePanel console = new ConsolePanel(session);
        ScriptPanel scripts = new ScriptPanel(session);
        ChangesPanel changes = new ChangesPanel(session);
        PausepointsPanel pausepoints = new PausepointsPanel(session);
        SystemsPanel systems = new SystemsPanel(session);
        // First, since it runs commands, whose work the others show.
        refreshes.add(0, console::refresh);
        refreshes.addAll(List.of(scripts::refresh, changes::refresh, pausepoints::refresh, systems::refresh));
        cancel.connect(console::cancel);
        Tabs tabs = new Tabs()
                .add(CONSOLE, console, actions.button(ActionId.CLEAR_CONSOLE))
                .add(SCRIPTS, scripts, actions.button(ActionId.NEW_SCRIPT))
                .add("Frame changes", changes, changes.filter())
                .add("Pausepoints", pausepoints, actions.button(ActionId.CLEAR_PAUSEPOINTS))
                .add("Systems", systems);
        Map.of(scripts.wanted(), SCRIPTS, session.consoleWanted(), CONSOLE)
                .forEach((wanted, title) -> wanted.connect(() -> {
                    tabs.choose(title);
                    actions.switchOn(ActionId.SHOW_CONSOLE);
                }));
        return tabs;
    }

    private Dock dock(Side side, Region panel, ActionId toggle, String name, double size) {
        BooleanProperty shown = session.settings().flag("show" + name, true);
        session.actions().bindSwitch(toggle, shown);
        return new Dock(
                side,
                panel,
                session.settings()
                        .number(name.toLowerCase(Locale.ROOT) + (side.isVertical() ? "Width" : "Height"), size),
                shown);
    }
}
