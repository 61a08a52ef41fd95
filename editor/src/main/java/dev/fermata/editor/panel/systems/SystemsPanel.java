package dev.fermata.editor.panel.systems;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.value.EnumType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Lists a play's systems in running order, each with its switch, its priority, its state and its time per frame. */
public final class SystemsPanel extends StackPane {
    /** Frames between updates of the times while the game plays, so that they can be read. */
    private static final int INTERVAL = 15;

    private record Row(EngineSystem system, CheckBox enabled, Label state, Label time) {}

    private final Session session;
    private final FlowPane list = Widgets.styled(new FlowPane(), "systems");
    private final Label empty =
            Widgets.hint("Systems are listed here during a play, to time them and to switch them off.");
    private final Changed playChanged = new Changed();
    private final Changed changed = new Changed();
    private final List<Row> rows = new ArrayList<>();

    public SystemsPanel(Session session) {
        this.session = session;
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        setId("systems");
        getChildren().addAll(scroll, empty);
    }

    public void refresh() {
        Optional<Play> play = session.play();
        if (playChanged.since(play.map(each -> each.simulation().systems()))) {
            rows.clear();
            list.getChildren().clear();
            empty.setVisible(play.isEmpty());
            play.ifPresent(begun -> begun.simulation().systems().forEach(system -> addRow(begun, system)));
        }
        LoopState state = session.bench().loop().state();
        long moment = state.mode() == LoopState.Mode.PLAYING ? state.frame() / INTERVAL : state.frame();
        if (isVisible()
                && play.isPresent()
                && changed.since(play, moment, session.bench().input().waiting())) {
            rows.forEach(row -> show(play.get(), row));
        }
    }

    private void addRow(Play play, EngineSystem system) {
        CheckBox enabled = Widgets.styled(new CheckBox(system.name()), "system-name");
        enabled.setId("system-" + system.name());
        enabled.setMnemonicParsing(false);
        Focus.byTabOnly(enabled);
        enabled.setDisable(!system.canBeDisabled());
        enabled.setOnAction(event ->
                session.bench().input().send(play.simulation().switchFor(system.name(), enabled.isSelected())));
        Widgets.explain(enabled, "Switch it from the next frame on");
        Row row = new Row(
                system,
                enabled,
                Widgets.label("", "note", "system-state"),
                Widgets.label("", "counter", "system-time"));
        Label priority = Widgets.label(Widgets.words(EnumType.nameOf(system.priority())), "note", "system-priority");
        Widgets.explain(priority, "Priority. Only very high runs in an editor pause.");
        rows.add(row);
        list.getChildren().add(Widgets.styled(new HBox(enabled, priority, row.state(), row.time()), "cells"));
    }

    private static void show(Play play, Row row) {
        EngineSystem system = row.system();
        boolean waits = play.editable().world().global(GamePause.NOW).isPaused() && !system.runsInGamePause();
        row.enabled().setSelected(play.isEnabled(system));
        row.state()
                .setText(
                        !play.isEnabled(system)
                                ? "Disabled"
                                : waits ? "Game paused" : system.canBeDisabled() ? "Enabled" : "Always on");
        row.time()
                .setText(String.format(Locale.ROOT, "%.2f ms", play.simulation().millisecondsOf(system)));
    }
}
