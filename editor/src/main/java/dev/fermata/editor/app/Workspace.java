package dev.fermata.editor.app;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Environment;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.DockPlace;
import dev.fermata.editor.ui.PanelRegistry;
import dev.fermata.editor.ui.Shortcuts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.GameInput;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.editor.viewport.ViewportPane;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.SoundOutput;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.workbench.Workbench;
import java.util.List;
import java.util.function.LongSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Parent;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** Everything in the window for one open scene: it puts the parts together, binds the actions, and pulses them. */
final class Workspace {

    private final Session session;
    private final Updates updates;
    private final Viewport viewport;

    private final GameInput gameInput;
    private final Shortcuts shortcuts;
    private final SoundOutput sound;
    private final BooleanProperty muted;
    private final ProjectMaintenance housekeeping;
    private final StatusBar status;
    private final Notices notices;
    private final StackPane root;
    private final List<Runnable> refreshes;
    private final LongSupplier workClock;

    Workspace(EditorWindow window, Workbench bench, Environment environment, Dialogs dialogs) {
        Trigger cancel = new Trigger();
        FeatureContext context = FeatureContexts.create(bench, environment, dialogs, cancel);
        session = context.session();
        updates = context.updates();
        updates.listen(context.navigation().open, window::open);
        workClock = environment.services().workClock();
        notices = new Notices(session);
        viewport = new Viewport(session);
        Tools tools = new Tools(session, viewport);
        ViewportPane viewportPane = new ViewportPane(session, viewport, notices);
        gameInput = new GameInput(session, viewport, viewportPane.signals());
        shortcuts = new Shortcuts(session.actions(), session.desktop().system());
        sound = new SoundOutput(session.bench().playMode());
        muted = session.settings().flag("muted", false);
        session.actions().bindSwitch(PlayActions.MUTE, muted);
        housekeeping = new ProjectMaintenance(session, environment, notices);
        PanelRegistry registry = context.panels();
        updates.listen(viewportPane.signals().cancel, cancel::emit);
        Features.all().forEach(feature -> feature.install(context));
        registry.at(DockPlace.OVER_VIEWPORT)
                .forEach(bar -> notices.getChildren().add(bar.content()));
        DockLayout panels =
                new DockLayout(registry, session.settings(), session.actions(), viewportPane, viewport, notices);
        CommandPalette palette = new CommandPalette(session.actions());

        status = new StatusBar(session, viewport, viewportPane.signals().cancel);

        new ClipboardCommands(session, tools).bind();
        new EditCommands(session, viewport, tools).bind();
        new PrefabCommands(session).bind();
        new RecordingCommands(session).bind();
        FileCommands files =
                new FileCommands(session, window, new SampleProjects(environment.samples(), environment.folders()));
        files.bind();
        session.actions()
                .bindSwitch(WindowActions.LIGHT_THEME, session.settings().lightTheme());
        session.actions()
                .bind(
                        WindowActions.SHORTCUTS,
                        () -> ShortcutList.show(
                                session.actions(),
                                session.dialogs(),
                                session.desktop().system()));

        TopBar top = new TopBar(session);
        panels.setTop(top);
        panels.setBottom(status);
        root = Widgets.styled(new StackPane(panels, palette), "workspace");
        root.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, shortcuts::handle);
        new FileDrop(session, viewport, window::open).install(root);
        refreshes = List.of(
                tools::refresh, viewportPane::refresh, notices::refresh, top::refresh, session.actions()::refresh);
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
        new RecordingCommands(session).open(recording, notices);
    }

    void pulse(long now) {
        long began = workClock.getAsLong();
        shortcuts.pulse(now);
        gameInput.pulse();
        session.bench().pulse(now);
        session.stage().transforms().setBlend(session.bench().loop().blend());
        session.attempt(session.chores()::pulse);
        status.refresh(now, workClock.getAsLong() - began);
        sound.pulse(muted.get());
        updates.tick(now);
        session.bench().playMode().publish();
        updates.flush();
        refreshes.forEach(Runnable::run);
        housekeeping.pulse(now);
    }

    void handle(KeyEvent event) {
        gameInput.handle(event);
        if (!event.isConsumed()) {
            shortcuts.handle(event);
        }
        if (!event.isConsumed()) {
            gameInput.withoutGamesModifiers(event).ifPresent(plain -> {
                shortcuts.handle(plain);
                if (plain.isConsumed()) {
                    event.consume();
                }
            });
        }
    }

    boolean gameHas(KeyCode key) {
        return gameInput.has(key);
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
        updates.close();
        sound.close();

        session.chores().cancel();
        housekeeping.close();
    }
}
