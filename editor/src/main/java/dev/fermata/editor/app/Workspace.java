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
import dev.fermata.editor.session.Environment;
import dev.fermata.editor.session.Session;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.Act;
import dev.fermata.editor.ui.Dock;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Shortcuts;
import dev.fermata.editor.ui.Tabs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.GameInput;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.editor.viewport.ViewportPane;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.workbench.SoundOutput;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Everything in the window for one open scene: it builds the panels, lays them out, and pulses them. */
final class Workspace {
    private static final String SCRIPTS = "Scripts";

    private final Session session;
    private final Viewport viewport;
    private final ViewportPane viewportPane;
    private final GameInput gameInput;
    private final Shortcuts shortcuts;
    private final SoundOutput sound;
    private final BooleanProperty muted;
    private final Housekeeping housekeeping;
    private final StatusBar status;
    private final Notices notices;
    private final StackPane root;
    private final List<Runnable> refreshes;
    private final LongSupplier workClock;

    Workspace(EditorWindow window, Session session, Environment environment) {
        this.session = session;
        workClock = environment.services().workClock();
        notices = new Notices(session);
        viewport = new Viewport(session);
        viewportPane = new ViewportPane(session, viewport, notices);
        gameInput = new GameInput(session, viewport, viewportPane.signals());
        shortcuts = new Shortcuts(session.actions());
        sound = new SoundOutput(session.bench());
        muted = session.settings().flag("muted", false);
        session.actions().bindSwitch(Act.MUTE, muted);
        housekeeping = new Housekeeping(session, environment, notices);
        HierarchyPanel hierarchy = new HierarchyPanel(session);
        AssetsPanel assets = new AssetsPanel(session, viewport::insertionPoint, window::open);
        TilesPanel tiles = new TilesPanel(session);
        Tabs library = new Tabs()
                .add("Assets", assets, session.actions().button(Act.IMPORT))
                .add("Tiles", tiles);
        tiles.wanted().connect(() -> library.choose("Tiles"));
        InspectorPanel inspector = new InspectorPanel(session);
        TimelinePanel timeline = new TimelinePanel(session);
        ConsolePanel console = new ConsolePanel(session);
        SystemsPanel systems = new SystemsPanel(session);
        ScriptPanel scripts = new ScriptPanel(session);
        ChangesPanel changes = new ChangesPanel(session);
        PausepointsPanel pausepoints = new PausepointsPanel(session);
        Tabs tabs = new Tabs()
                .add("Console", console, session.actions().button(Act.CLEAR_CONSOLE))
                .add(SCRIPTS, scripts, session.actions().button(Act.NEW_SCRIPT))
                .add("Frame changes", changes, changes.filter())
                .add("Pausepoints", pausepoints, session.actions().button(Act.CLEAR_PAUSEPOINTS))
                .add("Systems", systems);
        Dock tabsDock = dock(Side.BOTTOM, tabs, Act.SHOW_CONSOLE, "Console", 142);
        // Code needs more room than a log, so it has a height of its own.
        tabs.chosen()
                .subscribe(title -> tabsDock.setSize(
                        title.equals(SCRIPTS)
                                ? session.settings().number("scriptsHeight", 330)
                                : session.settings().number("consoleHeight", 142)));
        Map.of(scripts.wanted(), SCRIPTS, session.consoleWanted(), "Console")
                .forEach((wanted, title) -> wanted.connect(() -> {
                    tabs.choose(title);
                    session.actions().switchOn(Act.SHOW_CONSOLE);
                }));
        Palette palette = new Palette(session.actions());
        viewportPane.signals().cancel.connect(console::cancel);
        status = new StatusBar(session, viewport, viewportPane.signals().cancel);

        Tools tools = new Tools(session, viewport);
        new ClipboardActions(session, tools).bind();
        new EditActions(session, viewport).bind();
        new PrefabActions(session).bind();
        new RecordingActions(session).bind();
        FileActions files = new FileActions(session, window, new Samples(environment.samples(), environment.folders()));
        files.bind();
        session.actions().bindSwitch(Act.LIGHT_THEME, session.settings().lightTheme());
        session.actions().bind(Act.SHORTCUTS, () -> ShortcutList.show(session.dialogs()));

        VBox left = new VBox(
                Widgets.growing(hierarchy),
                new Dock(
                        Side.BOTTOM,
                        library,
                        session.settings().number("assetsHeight", 330),
                        new SimpleBooleanProperty(true)));
        Dock timelineDock = dock(Side.BOTTOM, timeline, Act.SHOW_TIMELINE, "Timeline", 84);
        timeline.extraHeight().subscribe(extra -> timelineDock.setExtra(extra.doubleValue()));
        VBox bottom = new VBox(timelineDock, tabsDock);
        BorderPane middle = new BorderPane(viewportPane, null, null, bottom, null);
        middle.setMinSize(0, 0);
        BorderPane frame = new BorderPane(
                middle,
                null,
                dock(Side.RIGHT, inspector, Act.SHOW_INSPECTOR, "Inspector", 290),
                status,
                dock(Side.LEFT, left, Act.SHOW_HIERARCHY, "Hierarchy", 236));
        List<Node> panels = List.of(viewport, notices, inspector, hierarchy, library, timeline, tabs);
        session.actions().bind(Act.NEXT_PANEL, () -> Focus.toNextOf(panels, true));
        session.actions().bind(Act.PREVIOUS_PANEL, () -> Focus.toNextOf(panels, false));
        TopBar top = new TopBar(session, files);
        frame.setTop(top);
        root = Widgets.styled(new StackPane(frame, palette), "workspace");
        new FileDrop(session, viewport, window::open).install(root);
        refreshes = List.of(
                console::refresh,
                tools::refresh,
                viewportPane::refresh,
                hierarchy::refresh,
                assets::refresh,
                tiles::refresh,
                inspector::refresh,
                timeline::refresh,
                scripts::refresh,
                changes::refresh,
                pausepoints::refresh,
                systems::refresh,
                notices::refresh,
                top::refresh,
                session.actions()::refresh);
    }

    Session session() {
        return session;
    }

    Viewport viewport() {
        return viewport;
    }

    Parent root() {
        return root;
    }

    String title() {
        return TopBar.title(session) + " — Fermata";
    }

    /** Call this once the root is in the window. */
    void start() {
        viewport.requestFocus();
        housekeeping.start();
    }

    /** It must be one of this scene. */
    void replay(Recording recording) {
        new RecordingActions(session).open(recording, notices);
    }

    void pulse(long now) {
        long began = workClock.getAsLong();
        gameInput.pulse();
        session.pulse(now);
        status.refresh(now, workClock.getAsLong() - began);
        sound.pulse(muted.get());
        refreshes.forEach(Runnable::run);
        housekeeping.pulse(now);
    }

    void handle(KeyEvent event) {
        gameInput.handle(event);
        if (!event.isConsumed()) {
            shortcuts.handle(event);
        }
    }

    void focusChanged(boolean focused) {
        if (focused) {
            housekeeping.checkDisk();
        } else {
            gameInput.releaseAll();
            shortcuts.releaseAll();
        }
    }

    void close() {
        sound.close();
        session.soundPreview().close();
        session.chores().cancel();
        housekeeping.close();
    }

    private Dock dock(Side side, Region panel, Act toggle, String name, double size) {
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
