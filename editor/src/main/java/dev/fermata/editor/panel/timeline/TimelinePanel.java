package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays out the track, with its buttons and the lanes' labels beside it and the search bar above it. */
final class TimelinePanel extends VBox {
    /** The pixels for lanes that a timeline of the usual height has. */
    private static final double USUAL_ROOM = 46;

    private final TimelineModel model;
    private final SearchBar search;
    private final Track track;
    private final VBox laneLabels = Widgets.styled(new VBox(), "lane-names");
    private final Label hint = Widgets.hint("Every play is recorded here. Press Play, then drag to go back in time.");
    private final DoubleProperty extraHeight = new SimpleDoubleProperty();
    private final Updates.Update update;
    private List<String> shownLabels = List.of();

    TimelinePanel(TimelineModel model, Track track, SearchBar search, Actions actions, Updates updates) {
        this.model = model;
        this.search = search;
        this.track = track;
        Button retake = Widgets.styled(actions.button(TimelineActions.RETAKE), "accent");
        actions.showKeys(() -> Widgets.setTooltip(
                retake,
                "Play again from here with the same input  (" + actions.shortcut(TimelineActions.RETAKE) + "; "
                        + actions.shortcut(TimelineActions.RETAKE_AT_ONCE) + " at once)"));
        retake.relocate(8, 5);
        Button find = actions.button(TimelineActions.FIND_FRAME);
        find.relocate(76, 6);
        Button editInput = actions.button(InputActions.EDIT_INPUT);
        editInput.relocate(100, 6);
        laneLabels.relocate(10, Lanes.TOP);
        CurveLegend legend = new CurveLegend(model, updates);
        StackPane.setAlignment(legend, Pos.BOTTOM_RIGHT);
        Pane side = Widgets.styled(new Pane(retake, find, editInput, laneLabels), "timeline-side");
        hint.setMouseTransparent(true);
        getChildren()
                .addAll(search, Widgets.growing(new HBox(side, Widgets.growing(new StackPane(track, hint, legend)))));
        getStyleClass().addAll("panel", "timeline");
        update = updates.add(this::refresh).on(model.changed()).on(heightProperty(), search.visibleProperty());
    }

    /** What repaints it. */
    Updates.Update update() {
        return update;
    }

    /** The pixels that the search bar, the piano roll and the curves need while they show. */
    ReadOnlyDoubleProperty extraHeight() {
        return extraHeight;
    }

    private void refresh() {
        boolean editable = model.isPianoRoll();
        double besideLanes =
                (search.isVisible() ? SearchBar.HEIGHT : 0) + (model.curves().isEmpty() ? 0 : CurvePainter.HEIGHT);
        extraHeight.set(
                besideLanes + (editable ? Math.max(0, model.lanes().size() * Lanes.heightOf(true) - USUAL_ROOM) : 0));
        hint.setVisible(model.play().isEmpty());
        Widgets.setHighlighted(laneLabels, editable);
        int room = (int) Math.max(0, (getHeight() - besideLanes - Lanes.TOP) / Lanes.heightOf(editable));
        List<String> labels = model.laneLabels(room);
        if (!labels.equals(shownLabels)) {
            shownLabels = labels;
            laneLabels.getChildren().setAll(labels.stream().map(Label::new).toList());
        }
        track.repaint(new Lanes(model.lanes().subList(0, labels.size()), editable));
    }
}
