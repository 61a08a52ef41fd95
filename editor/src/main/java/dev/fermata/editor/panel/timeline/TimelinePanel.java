package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.history.Take;
import dev.fermata.runtime.play.Play;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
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

/** The track, with its buttons and the lanes' names beside it, and the search bar over it. */
public final class TimelinePanel extends VBox {
    private static final double SEARCH_HEIGHT = 28;

    private final Session session;
    private final Track track;
    private final VBox names = Widgets.styled(new VBox(), "lane-names");
    private final Label hint = Widgets.hint("Every play is recorded here. Press Play, then drag to go back in time.");
    private final Changed inputChanged = new Changed();
    private final SearchBar search;
    private final CurveNames curves;
    private final DoubleProperty extraHeight = new SimpleDoubleProperty();
    private List<String> lanes = List.of();

    public TimelinePanel(Session session) {
        this.session = session;
        track = new Track(session);
        Actions actions = session.actions();
        LoopSignals signals = session.bench().signals();
        BooleanSupplier inThePast = () -> session.play()
                .filter(play -> play.take().end() > play.history().playhead())
                .isPresent();
        actions.bind(TimelineActions.RETAKE, () -> {
                    session.dialogs().commitTyping();
                    signals.retake.emit();
                })
                .enabledWhen(inThePast);
        actions.bind(TimelineActions.RETAKE_AT_ONCE, () -> {
                    session.dialogs().commitTyping();
                    signals.retakeAtOnce.emit();
                })
                .enabledWhen(inThePast);

        Button retake = Widgets.styled(actions.button(TimelineActions.RETAKE), "accent");
        Widgets.explain(
                retake,
                "Play again from here with the same input  (" + TimelineActions.RETAKE.shortcut() + "; "
                        + TimelineActions.RETAKE_AT_ONCE.shortcut() + " at once)");
        retake.relocate(8, 5);
        names.relocate(10, TimelinePainter.LANES_Y);
        search = new SearchBar(session);
        curves = new CurveNames(session);
        StackPane.setAlignment(curves, Pos.BOTTOM_RIGHT);
        Button find = actions.button(TimelineActions.FIND_FRAME);
        find.relocate(78, 6);
        Pane side = Widgets.styled(new Pane(retake, find, names), "timeline-side");
        hint.setMouseTransparent(true);
        getChildren()
                .addAll(search, Widgets.growing(new HBox(side, Widgets.growing(new StackPane(track, hint, curves)))));
        getStyleClass().addAll("panel", "timeline");
    }

    /** What the search bar and the curves need, while they show. */
    public ReadOnlyDoubleProperty extraHeight() {
        return extraHeight;
    }

    public void refresh() {
        search.refresh();
        curves.refresh();
        extraHeight.set(
                (search.isVisible() ? SEARCH_HEIGHT : 0) + (curves.getChildren().isEmpty() ? 0 : CurvePainter.HEIGHT));
        Optional<Take> take = session.play().map(Play::take);
        hint.setVisible(take.isEmpty());
        if (inputChanged.since(take, take.map(each -> each.changes().size()), getHeight())) {
            long room = Math.max(0, (long)
                    ((getHeight() - extraHeight.get() - TimelinePainter.LANES_Y) / TimelinePainter.LANE_HEIGHT));
            List<String> used = take.stream()
                    .flatMap(each -> each.changes().values().stream())
                    .flatMap(input -> input.down().stream())
                    .distinct()
                    .toList();
            lanes = used.stream().limit(room).toList();
            names.getChildren().setAll(lanes.stream().map(Label::new).toList());
            if (used.size() > room && room > 0) {
                names.getChildren()
                        .set((int) room - 1, new Label(lanes.get((int) room - 1) + "  +" + (used.size() - room)));
            }
        }
        track.refresh(lanes);
    }
}
