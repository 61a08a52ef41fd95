package dev.fermata.editor.app;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.file.CloseConfirmation;
import dev.fermata.editor.file.DocumentSaver;
import dev.fermata.editor.file.FileDrop;
import dev.fermata.editor.file.FileFeature;
import dev.fermata.editor.file.RecordingCommands;
import dev.fermata.editor.file.SampleProjects;
import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.panel.inspector.InspectorFeature;
import dev.fermata.editor.panel.tiles.TilesetFeature;
import dev.fermata.editor.panel.world.WorldFeature;
import dev.fermata.editor.start.StartFeature;
import dev.fermata.editor.tool.ToolFeature;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.tour.TourFeature;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Notices;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Shortcuts;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.editor.ui.dock.PanelRegistry;
import dev.fermata.editor.viewport.GameInput;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.editor.viewport.ViewportFeature;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.recording.Recording;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** The views of one open document. It installs the features and pulses them; the window gives them their places. */
final class Workspace {
    private final FeatureContext context;
    private final Trigger focused = new Trigger();

    /** What takes the keys in the tab: the viewport, the world, or a tileset's palette. */
    private final Supplier<Node> keyTarget;

    /** A tileset has no viewport. */
    private final Optional<ViewportFeature.Installed> viewport;

    private final Shortcuts shortcuts;
    private final StatusBar status;
    private final TopBar top;
    private final CommandPalette palette;
    private final Region center;

    /** The tour lies over the whole window. */
    private final Region tour;

    private final FileDrop fileDrop;

    /** The window's feature adds the actions that concern its tabs and its layout. */
    Workspace(Document document, SharedParts shared, Environment environment, Dialogs dialogs, Feature ofWindow) {
        LoopSignals controls = new LoopSignals();
        context = FeatureContexts.create(new PlayMode(document), shared, environment, dialogs, controls.cancel);
        Actions actions = context.actions();
        Updates updates = context.updates();
        Notices notices = context.notices();
        status = new StatusBar(
                context.playMode(),
                context.view(),
                actions,
                updates,
                controls.cancel,
                context.navigation().showConsole);

        SampleProjects samples = new SampleProjects(environment.samples(), environment.folders());
        List<Feature> features;
        if (document.isTileset()) {
            TilesetFeature.Installed installed =
                    TilesetFeature.install(context, InspectorFeature.propertyFields(context));
            viewport = Optional.empty();
            center = installed.pane();
            keyTarget = installed::palette;
            tour = new Region();
            tour.setVisible(false);
            features = Features.ofTileset(samples, environment.folders(), focused);
        } else {
            Tools tools = ToolFeature.install(context);
            WorldFeature world = new WorldFeature(context, shared.levels());
            viewport = Optional.of(ViewportFeature.install(context, tools::active, tools.changed(), controls, notices));
            center = world.around(viewport.get().pane(), viewport.get().viewport(), tools::isPainting);
            keyTarget = () -> world.inFrontOf(viewport());
            tour = TourFeature.install(context, viewport(), samples);
            features = Features.all(tools, samples, environment.folders(), focused);
        }
        features.forEach(feature -> feature.install(context));

        notices.getChildren()
                .addAll(
                        0,
                        context.panels().at(DockPlace.OVER_VIEWPORT).stream()
                                .map(Panel::content)
                                .toList());
        Shortcuts.setApartFromSelection(notices);
        ofWindow.install(context);
        palette = new CommandPalette(actions);
        actions.bindSwitch(WindowActions.LIGHT_THEME, context.settings().lightTheme());
        actions.bind(
                WindowActions.SHORTCUTS,
                () -> ShortcutList.show(actions, dialogs, context.desktop().system()));
        top = new TopBar(context.menus().bar(), actions);
        updates.add(() -> top.setTitle(documentTitle())).on(document().saveStateChanged());
        shortcuts = new Shortcuts(actions, context.desktop().system());
        fileDrop = FileFeature.fileDrop(context, keyTarget.get());
    }

    FeatureContext context() {
        return context;
    }

    Document document() {
        return context.document();
    }

    Viewport viewport() {
        return viewport.orElseThrow().viewport();
    }

    /** What shows in the document's tab. */
    Region center() {
        return center;
    }

    Notices notices() {
        return context.notices();
    }

    PanelRegistry panels() {
        return context.panels();
    }

    /** The parts of the tab that the keyboard goes through before the panels. */
    List<Node> focusOrder() {
        return List.of(keyTarget.get(), tour, context.notices());
    }

    /** Puts this document's menus, status bar and palette into the window, and takes what comes from outside it. */
    void activate(WindowFrame frame) {
        frame.show(top, status, tour, palette);
        frame.setOnMenuRequest(shortcuts::handle);
        fileDrop.install(frame);
        context.playMode().receiveDebuggerCalls();
    }

    void requestFocus() {
        keyTarget.get().requestFocus();
    }

    void showStartScreen() {
        context.actions().get(StartFeature.START_SCREEN).run();
    }

    void beginTour() {
        context.navigation().beginTour.emit();
    }

    LoopState.Mode mode() {
        return context.playMode().loop().state().mode();
    }

    String title() {
        return documentTitle() + " — Fermata";
    }

    /** The recording must be of this scene. */
    void replay(Recording recording) {
        new RecordingCommands(context.playMode(), context.dialogs(), context.notices()).open(recording);
    }

    CloseConfirmation closeConfirmation() {
        DocumentSaver saver = new DocumentSaver(document(), context.dialogs(), context.reporter());
        return new CloseConfirmation(context.playMode(), context.openScripts(), saver, context.dialogs());
    }

    /** Passes input to the game, runs the frames that are due, and refreshes the views that this has outdated. */
    void pulse(long now) {
        PlayMode playMode = context.playMode();
        LongSupplier workClock = context.project().services().workClock();
        long began = workClock.getAsLong();
        shortcuts.pulse(now);
        gameInput().ifPresent(GameInput::pulse);
        playMode.pulse(now);
        context.world().editable().transforms().setBlend(playMode.loop().blend());
        context.reporter().attempt(document().tasks()::pulse);
        status.refresh(now, workClock.getAsLong() - began);
        context.updates().tick(now);
        playMode.publish();
        context.updates().flush();
        context.notices().removeOutdated();
        context.actions().refresh();
    }

    /** Whether anything goes on that the next pulse may show. */
    boolean isBusy() {
        PlayMode playMode = context.playMode();
        return playMode.loop().state().mode() == LoopState.Mode.PLAYING
                || !playMode.loop().isSettled()
                || context.view().layers().isAnimating()
                || context.project().scripts().isCompiling()
                || document().tasks().label().isPresent()
                || playMode.current().filter(play -> play.ghost().isWorking()).isPresent();
    }

    /** Offers a key to the game first, and then to the shortcuts. */
    void handle(KeyEvent event) {
        gameInput().ifPresent(game -> game.handle(event));
        if (!event.isConsumed()) {
            shortcuts.handle(event);
        }
        if (!event.isConsumed()) {
            gameInput().flatMap(game -> game.withoutGameModifiers(event)).ifPresent(plain -> {
                shortcuts.handle(plain);
                if (plain.isConsumed()) {
                    event.consume();
                }
            });
        }
    }

    void follow(Gamepads gamepads) {
        gameInput().ifPresent(game -> game.follow(gamepads));
    }

    boolean isHeldForGame(KeyCode key) {
        return gameInput().filter(game -> game.isHeld(key)).isPresent();
    }

    void focusChanged(boolean hasFocus) {
        if (hasFocus) {
            focused.emit();
        } else {
            gameInput().ifPresent(GameInput::releaseAll);
            shortcuts.releaseAll();
        }
    }

    /** Ends every subscription of the views. */
    void close() {
        context.updates().close();
    }

    private Optional<GameInput> gameInput() {
        return viewport.map(ViewportFeature.Installed::gameInput);
    }

    /** The names of the project and the scene, with a dot while the scene is unsaved. */
    private String documentTitle() {
        return Folders.name(context.project().folder().root()) + " / "
                + Folders.name(document().file()) + (document().isUnsaved() ? " ●" : "");
    }
}
