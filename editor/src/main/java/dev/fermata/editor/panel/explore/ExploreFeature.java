package dev.fermata.editor.panel.explore;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.ViewLayers;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.PlayMode;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;

/** Adds exploring, with its map in the viewport, and the measuring of timing windows. */
public final class ExploreFeature implements Feature {
    /** The setting for how many frames are searched. Without it, that suits the scene's size. */
    public static final String FRAMES = "exploreFrames";

    private final BooleanSupplier isPainting;

    /** While tiles are being painted, a click never plays a route. */
    public ExploreFeature(BooleanSupplier isPainting) {
        this.isPainting = isPainting;
    }

    @Override
    public void install(FeatureContext context) {
        PlayMode playMode = context.playMode();
        Updates updates = context.updates();
        Actions actions = context.actions();
        ExploreModel explorer = new ExploreModel(playMode, context.settings().number(FRAMES, 0)::longValue, updates);
        FindingsModel findings = new FindingsModel(playMode, explorer, updates);
        TimingModel timing = new TimingModel(playMode, context.takeWindows(), updates);
        ExplorePanel view = new ExplorePanel(explorer, findings, timing, context.reporter());
        Panel panel = context.panels().add(DockPlace.BOTTOM, "Explore", view).onDemand();
        BooleanProperty mapShown = context.settings().flag("showMap", true);

        Consumer<Function<PlayMode, MapStart>> explore = start -> {
            context.dialogs().commitTyping();
            panel.reveal();
            mapShown.set(true);
            explorer.explore(start.apply(playMode), view.goal(), view.never());
        };
        actions.bind(ExploreActions.EXPLORE, () -> explore.accept(MapStart::ofScene));
        actions.bind(ExploreActions.EXPLORE_FROM_FRAME, () -> explore.accept(MapStart::atPlayhead))
                .enabledWhen(() -> playMode.loop().state().mode() == LoopState.Mode.PAUSED
                        && playMode.current().isPresent());
        actions.bind(ExploreActions.STOP, explorer::stop).enabledWhen(explorer::isRunning);
        actions.bind(ExploreActions.CLEAR, explorer::clear)
                .enabledWhen(() -> explorer.result().isPresent());
        actions.bind(ExploreActions.MEASURE, () -> {
                    panel.reveal();
                    timing.measure();
                })
                .enabledWhen(timing::canMeasure);
        actions.bindSwitch(ExploreActions.SHOW_MAP, mapShown);
        view.addControls(actions);
        panel.withControls(
                Stream.of(ExploreActions.STOP, ExploreActions.MEASURE, ExploreActions.SHOW_MAP, ExploreActions.CLEAR)
                        .map(actions::button)
                        .toArray(Node[]::new));

        ViewLayers layers = context.view().layers();
        MapLayer map = new MapLayer(
                explorer,
                findings,
                playMode,
                context.view(),
                mapShown::get,
                () -> view.isVisible() && !isPainting.getAsBoolean());
        layers.add(map);
        layers.add(new TimingLayer(context.takeWindows(), context.world()));
        updates.listen(layers.clicked, map::click);
        updates.listen(layers.pointerMoved, map::followPointer);
        updates.add(() -> {
                    view.refresh();
                    layers.changed.emit();
                })
                .on(
                        explorer.changed(),
                        findings.changed(),
                        context.takeWindows().changed())
                .on(findings.tag());
    }
}
