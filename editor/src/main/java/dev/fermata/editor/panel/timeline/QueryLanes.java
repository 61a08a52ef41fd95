package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.play.PlayMode;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** The lanes under the timeline. That of hits shows while there are pausepoints, and that of frame times on request. */
final class QueryLanes extends VBox {
    private final QueryLanesModel model;
    private final BooleanProperty showsTimes;
    private final HitLane hits;
    private final FrameTimeLane times;
    private final Label cost = new Label();
    private final HBox hitsRow;
    private final HBox timesRow;
    private final DoubleProperty shownHeight = new SimpleDoubleProperty();

    QueryLanes(PlayMode playMode, TimelineModel timeline, Actions actions, Settings settings, Updates updates) {
        model = new QueryLanesModel(playMode);
        showsTimes = settings.flag("showFrameTimes", false);
        ObservableValue<Theme> theme = settings.lightTheme().map(light -> settings.theme());
        hits = new HitLane(model, timeline::range);
        times = new FrameTimeLane(model, timeline::range, theme);
        hitsRow = new HBox(Widgets.label("past hits", "timeline-side", "query-lane-name"), Widgets.growing(hits));
        HBox legend = new HBox(4, key("scripts", FrameTimeLane.SCRIPTS), key("physics", FrameTimeLane.PHYSICS));
        VBox name = Widgets.styled(new VBox(cost, legend), "timeline-side", "query-lane-name");
        name.setAlignment(Pos.BOTTOM_LEFT);
        timesRow = new HBox(name, Widgets.growing(times));
        getChildren().addAll(hitsRow, timesRow);
        setMinHeight(USE_PREF_SIZE);

        actions.bindSwitch(SharedActions.FRAME_TIMES, showsTimes);
        actions.bind(QueryActions.NEXT_HIT, () -> model.goTo(model.hitBeside(true)))
                .enabledWhen(() -> model.hitBeside(true).isPresent());
        actions.bind(QueryActions.PREVIOUS_HIT, () -> model.goTo(model.hitBeside(false)))
                .enabledWhen(() -> model.hitBeside(false).isPresent());
        actions.bind(
                        QueryActions.SLOWEST_FRAME,
                        () -> model.goTo(model.slowestNear(
                                timeline.range().frameAt(0.5), timeline.range().frames() / 2)))
                .enabledWhen(model::isInPlay);
        updates.add(this::refresh)
                .on(
                        timeline.changed(),
                        playMode.events().pastLinesChanged,
                        playMode.pausepoints().changed())
                .on(showsTimes, theme);
    }

    /** The pixels that the lanes need. */
    ReadOnlyDoubleProperty shownHeight() {
        return shownHeight;
    }

    private void refresh() {
        Widgets.show(hitsRow, model.hasPausepoints());
        Widgets.show(timesRow, showsTimes.get() && model.isInPlay());
        shownHeight.set((hitsRow.isVisible() ? HitLane.HEIGHT : 0) + (timesRow.isVisible() ? FrameTimeLane.HEIGHT : 0));
        if (hitsRow.isVisible()) {
            hits.repaint();
        }
        if (timesRow.isVisible()) {
            long frame = model.playhead();
            cost.setText("frame "
                    + (model.times().frames().contains(frame)
                            ? FrameTimes.Cost.format(model.times().millisecondsOf(frame))
                            : "times"));
            times.repaint();
        }
    }

    private static Label key(String text, Color color) {
        Label key = new Label(text, new Rectangle(5, 5, color));
        key.setGraphicTextGap(2);
        key.setMinWidth(USE_PREF_SIZE);
        return key;
    }
}
