package dev.fermata.editor.panel.explore;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.explore.MapColors;
import dev.fermata.runtime.value.EnumType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The conditions to explore for, the search's progress with the map's legend, and what it has found. */
final class ExplorePanel extends VBox {
    private static final String NO_TAG = "nothing";
    private static final double GAP = 6;

    /** The least width in pixels at which both conditions can be read. */
    private static final double LEAST_CONDITIONS = 300;

    private final ExploreModel explorer;
    private final FindingsModel findings;
    private final TimingModel timing;
    private final Reporter reporter;
    private final TextField goal = Widgets.growing(new TextField());
    private final TextField never = Widgets.growing(new TextField());
    private final ChoiceBox<String> tags = new ChoiceBox<>();
    private final ProgressBar progress = new ProgressBar();
    private final Label status = Widgets.label("", "explore-status");
    private final HBox legend = Widgets.styled(new HBox(), "cells");
    private final VBox list = new VBox();
    private final Label empty = Widgets.hint(
            "Explore plays the level by itself, and maps where the player can get. Without a goal it hunts for faults.");
    private List<Object> shownRows = List.of();

    ExplorePanel(ExploreModel explorer, FindingsModel findings, TimingModel timing, Reporter reporter) {
        this.explorer = explorer;
        this.findings = findings;
        this.timing = timing;
        this.reporter = reporter;
        setId("explore-panel");
        goal.setId("explore-goal");
        goal.setPromptText("Hero.transform.x > 900");
        never.setId("explore-never");
        never.setPromptText("Hero.transform.y < -200");
        Widgets.setTooltip(goal, "A condition to bring about. Leave it empty to hunt for faults.");
        Widgets.setTooltip(never, "It is a fault if this condition ever holds");
        tags.setId("explore-tag");
        tags.setPrefWidth(100);
        Widgets.setTooltip(tags, "Ring the entities with this tag that were never touched");
        tags.setOnAction(event -> Optional.ofNullable(tags.getValue())
                .ifPresent(tag -> findings.tag().set(tags.getSelectionModel().getSelectedIndex() == 0 ? "" : tag)));
        addToLegend("been", MapColors.PASSED);
        addToLegend("can stand", MapColors.STOOD);
        addToLegend("died", MapColors.DIED);
        addToLegend("gained", MapColors.GAINED);
        addToLegend("lost", MapColors.LOST);
        legend.setMinWidth(USE_PREF_SIZE);
    }

    /** Lays it out, once the actions that its buttons stand for are bound. */
    void addControls(Actions actions) {
        Stream.of(goal, never)
                .forEach(field -> field.setOnAction(
                        event -> actions.get(ExploreActions.EXPLORE).run()));
        Button fromFrame = actions.button(ExploreActions.EXPLORE_FROM_FRAME);
        fromFrame.setText("From this frame");
        HBox conditions = line(Widgets.label("Goal", "note"), goal, Widgets.label("Never", "note"), never);
        HBox commands =
                line(actions.button(ExploreActions.EXPLORE), fromFrame, Widgets.label("Must touch", "note"), tags);
        FlowPane form =
                Widgets.styled(new FlowPane(GAP, 4, conditions, commands), "find-bar", "search-bar", "explore-form");
        // The fields take the room that is left, or a row of their own where that is too little.
        conditions
                .prefWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> {
                            double whole = form.getWidth()
                                    - form.getInsets().getLeft()
                                    - form.getInsets().getRight()
                                    - 1;
                            double left = whole - commands.getWidth() - GAP;
                            return Math.max(0, Math.floor(left < LEAST_CONDITIONS ? whole : left));
                        },
                        form.widthProperty(),
                        commands.widthProperty()));
        form.setMinWidth(0);
        HBox state = Widgets.styled(new HBox(progress, status, Widgets.spacer(), legend), "cells");
        ScrollPane scroll = Widgets.growing(new ScrollPane(Widgets.styled(new VBox(2, state, list, empty), "rows")));
        scroll.setFitToWidth(true);
        getChildren().addAll(form, scroll);
    }

    /** Only the text fields give way. */
    private static HBox line(Region... controls) {
        Stream.of(controls)
                .filter(control -> !(control instanceof TextField))
                .forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        return Widgets.styled(new HBox(controls), "cells");
    }

    String goal() {
        return goal.getText();
    }

    String never() {
        return never.getText();
    }

    void refresh() {
        Widgets.show(progress, explorer.isRunning());
        progress.setProgress(explorer.isRunning() ? findings.progress() : 0);
        status.setText(findings.status());
        Widgets.show(status, !status.getText().isEmpty());
        Widgets.show(legend, explorer.result().isPresent());
        List<String> choices =
                Stream.concat(Stream.of(NO_TAG), explorer.map().tags().stream()).toList();
        if (!choices.equals(tags.getItems())) {
            int chosen = explorer.map().tags().indexOf(findings.tag().get()) + 1;
            tags.getItems().setAll(choices);
            tags.getSelectionModel().select(chosen);
        }
        tags.setDisable(choices.size() == 1);
        List<Object> rows = List.of(findings.rows(), timing.summary());
        if (!rows.equals(shownRows)) {
            shownRows = rows;
            list.getChildren().setAll(findings.rows().stream().map(this::toNode).toList());
            if (!timing.summary().isEmpty()) {
                list.getChildren()
                        .add(0, Widgets.link(timing.summary(), "Go to the tightest press", timing::showTightest));
            }
        }
        Widgets.show(empty, status.getText().isEmpty() && list.getChildren().isEmpty());
    }

    private Node toNode(FindingsModel.Row row) {
        Labeled node = row.take()
                .<Labeled>map(take -> Widgets.link(
                        row.text(),
                        take.fault().isPresent() ? "Open it on the timeline" : "Play the route",
                        () -> reporter.attempt(() -> findings.open(take))))
                .orElseGet(() -> Widgets.label(row.text()));
        row.take().ifPresent(take -> node.setGraphic(new FontIcon(MaterialDesignP.PLAY_CIRCLE_OUTLINE)));
        return Widgets.styled(node, "finding", "level-" + EnumType.nameOf(row.level()));
    }

    private void addToLegend(String text, dev.fermata.api.Color color) {
        Label label = Widgets.label(text, "note");
        label.setGraphic(new Rectangle(9, 9, FxImages.paint(color.withAlpha(Math.max(color.alpha(), 160)))));
        legend.getChildren().add(label);
    }
}
