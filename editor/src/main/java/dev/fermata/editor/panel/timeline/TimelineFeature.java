package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.Trigger;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;

/** Adds the timeline, with retakes, the piano roll and the search for a frame. */
public final class TimelineFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        Actions actions = context.actions();
        TimelineModel model = new TimelineModel(context.playMode(), updates);
        FrameSearchModel search = new FrameSearchModel(context.playMode(), updates);
        Trigger searchRequested = new Trigger();

        LoopSignals signals = context.playMode().signals();
        actions.bind(TimelineActions.RETAKE, afterTyping(context.dialogs(), signals.retake))
                .enabledWhen(model::canRetake);
        actions.bind(TimelineActions.RETAKE_AT_ONCE, afterTyping(context.dialogs(), signals.retakeAtOnce))
                .enabledWhen(model::canRetake);
        actions.bind(TimelineActions.FIND_FRAME, searchRequested::emit).enabledWhen(search::canSearch);
        actions.bind(TimelineActions.FIND_NEXT, () -> search.findAgain(true)).enabledWhen(search::hasSearched);
        actions.bind(TimelineActions.FIND_PREVIOUS, () -> search.findAgain(false))
                .enabledWhen(search::hasSearched);

        SearchBar searchBar = new SearchBar(search, actions, context.reporter(), updates);
        Settings settings = context.settings();
        ObservableValue<Theme> theme = settings.lightTheme().map(light -> settings.theme());
        PressEditorModel presses =
                new PressEditorModel(context.playMode(), model, context.selection(), context.reporter(), updates);
        FrameEditorModel frames = new FrameEditorModel(context.playMode(), context.selection());
        new InputCommands(context.playMode(), model, presses, frames, context.dialogs(), context.navigation())
                .bind(actions);
        context.menus()
                .addItems(MenuGroup.PRESSES, 60, () -> List.of(context.menus().menu(InputActions.FINE.menu())));
        Track track = new Track(model, presses, frames, context.takeWindows(), theme);
        new TrackMouse(track, model, presses, frames, context.reporter()).install();
        track.setOnContextMenuRequested(
                request -> Widgets.popUp(context.menus().items(MenuId.TAKE, Action::isEnabled), track, request));
        TimelinePanel view = new TimelinePanel(model, track, searchBar, actions, updates);
        view.update()
                .on(presses.changed(), context.takeWindows().changed())
                .on(context.selection().frames(), theme);
        QueryLanes lanes = new QueryLanes(context.playMode(), model, actions, settings, updates);
        Panel panel = context.panels()
                .add(
                        DockPlace.UNDER_VIEWPORT,
                        "Timeline",
                        Widgets.styled(new VBox(Widgets.growing(view), lanes), "panel"))
                .withExtraHeight(view.extraHeight().add(lanes.shownHeight()));
        actions.bind(InputActions.EDIT_INPUT, () -> {
                    model.togglePianoRoll();
                    panel.reveal();
                    track.requestFocus();
                })
                .enabledWhen(frames::hasPlay)
                .checkedWhen(model::isPianoRoll);
        updates.listen(searchRequested, () -> {
            panel.reveal();
            searchBar.open();
        });
        updates.listen(context.navigation().searchHistory, condition -> {
            searchBar.setCondition(condition);
            searchRequested.emit();
        });
    }

    /** A value that is being typed must be part of the retake. */
    private static Runnable afterTyping(Dialogs dialogs, Trigger request) {
        return () -> {
            dialogs.commitTyping();
            request.emit();
        };
    }
}
