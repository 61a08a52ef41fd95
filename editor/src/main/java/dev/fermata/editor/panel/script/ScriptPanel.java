package dev.fermata.editor.panel.script;

import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;

/** Shows a tab for each open script, and the side pane. */
final class ScriptPanel extends BorderPane {
    /** The part of the width that the code has at first, beside the side pane. */
    private static final double CODE_SHARE = 0.56;

    private final ScriptEditorModel model;
    private final Consumer<Pausepoint.AtLine> pausepointForm;
    private final Map<ScriptBuffer, ScriptTab> tabs = new HashMap<>();
    private final HBox titles = new HBox();
    private final FindBar findBar = new FindBar(() -> activeTab().map(ScriptTab::code));
    private final Label legend = Widgets.label("", "note");
    private final StackPane body = new StackPane();
    private final Label empty = Widgets.styled(
            Widgets.hint(
                    "Open a script from the list above, or press + for a new one. Click a line's number for a pausepoint."),
            "fills-panel");

    ScriptPanel(
            ScriptEditorModel model,
            PastHitsModel past,
            SidePane side,
            ProjectScripts files,
            Consumer<Pausepoint.AtLine> pausepointForm,
            Actions actions,
            Updates updates) {
        this.model = model;
        this.pausepointForm = pausepointForm;
        MenuEntry newScript =
                new MenuEntry(SharedActions.NEW_SCRIPT.label(), actions.get(SharedActions.NEW_SCRIPT)::run);
        SearchableMenu list = new SearchableMenu(
                "Open a script",
                () -> Stream.concat(files.entries().stream(), Stream.of(newScript))
                        .toList());
        list.setAccessibleText("Open a script");
        list.setId("open-script");
        list.setMinWidth(USE_PREF_SIZE);
        titles.setMinWidth(0);
        findBar.setMinWidth(USE_PREF_SIZE);
        body.setMinSize(0, 0);
        Button retry =
                Widgets.textButton("Run the take again", "The search for hits and counts was cancelled", past::retry);
        retry.setId("retry-hits");
        setTop(Widgets.styled(new HBox(list, titles, Widgets.spacer(), legend, retry, findBar), "cells", "script-bar"));
        setCenter(split(body, side));
        setId("scripts");

        updates.listen(model.changed(), this::refresh);
        updates.listen(model.shown(), this::scrollTo);
        updates.listen(
                model.focusRequested(),
                () -> activeTab().ifPresent(tab -> tab.code().requestFocus()));
        updates.add(() -> Widgets.show(retry, past.isCancelled())).on(past.changed());
    }

    void openFindBar() {
        findBar.open();
    }

    /** Counted from 1, or 0 if no script is open. */
    int caretLine() {
        return activeTab().map(tab -> tab.code().getCurrentParagraph() + 1).orElse(0);
    }

    void togglePausepointAtCaret() {
        model.togglePausepoint(caretLine());
    }

    private void refresh() {
        showTabs();
        tabs.values().forEach(ScriptTab::refreshTitle);
        activeTab().ifPresent(ScriptTab::refresh);
        legend.setText(model.markers().counts().map(ShownCounts::legend).orElse(""));
    }

    private void scrollTo(SourceLine place) {
        showTabs();
        activeTab().filter(tab -> place.line() > 0).ifPresent(tab -> tab.code().showLine(place.line()));
    }

    private void showTabs() {
        List<ScriptBuffer> buffers = model.buffers();
        tabs.keySet().retainAll(buffers);
        setChildren(
                titles,
                buffers.stream()
                        .<Node>map(buffer -> tabs.computeIfAbsent(
                                        buffer, added -> new ScriptTab(added, model, pausepointForm))
                                .title())
                        .toList());
        setChildren(body, List.of(activeTab().map(Node.class::cast).orElse(empty)));
    }

    private Optional<ScriptTab> activeTab() {
        return model.active().map(tabs::get);
    }

    /** The side pane has room only while it is visible, and comes back as wide as it was. */
    private static SplitPane split(Node code, Node side) {
        SplitPane split = new SplitPane(code);
        DoubleProperty position = new SimpleDoubleProperty(CODE_SHARE);
        side.visibleProperty().subscribe((was, visible) -> {
            if (visible) {
                split.getItems().add(side);
                split.setDividerPositions(position.get());
            } else {
                position.set(split.getDividerPositions()[0]);
                split.getItems().remove(side);
            }
        });
        return split;
    }

    /** Setting the same children again would take the focus from them. */
    private static void setChildren(Pane pane, List<Node> children) {
        if (!pane.getChildren().equals(children)) {
            pane.getChildren().setAll(children);
        }
    }
}
