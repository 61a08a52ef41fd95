package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.value.EnumType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The pane beside the code: what the last pausepoints saw, their past hits, or the trail of who changed a value. */
final class SidePane extends VBox {
    private final SideModel model;
    private final WhyModel why;
    private final HitTree tree;
    private final Map<SideModel.Page, Button> titles = new EnumMap<>(SideModel.Page.class);
    private final FlowPane questions = Widgets.styled(Widgets.growing(new FlowPane()), "why-questions");
    private final Label warning = Widgets.label("", "level-warning", "side-warning");
    private final HBox trail;
    private List<Object> shownTrail = List.of();

    SidePane(SideModel model, WhyModel why, Actions actions, Updates updates) {
        this.model = model;
        this.why = why;
        tree = new HitTree(model::follow, why::follow);
        HBox header = Widgets.styled(new HBox(), "side-titles");
        for (SideModel.Page page : SideModel.Page.values()) {
            Button title =
                    Widgets.styled(Widgets.textButton(page.title, page.title, () -> model.choose(page)), "tab-title");
            title.setId("side-" + EnumType.nameOf(page));
            titles.put(page, title);
            header.getChildren().add(title);
        }
        trail = Widgets.styled(
                new HBox(
                        actions.button(ScriptActions.WHY_BACK),
                        questions,
                        Widgets.iconButton(MaterialDesignC.CLOSE, "Close these answers", why::close)),
                "cells",
                "why-trail");
        trail.setMinHeight(USE_PREF_SIZE);
        warning.setWrapText(true);
        warning.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(header, trail, warning, Widgets.growing(tree));
        setMinWidth(0);
        Widgets.show(this, false);
        updates.add(this::refresh).on(model.changed());
    }

    void focusRows() {
        refresh();
        tree.requestFocus();
    }

    private void refresh() {
        SideModel.Page shown = model.page().orElse(null);
        Widgets.show(this, shown != null);
        titles.forEach((page, title) -> {
            Widgets.show(title, model.pages().contains(page));
            Widgets.setHighlighted(title, page == shown);
        });
        Widgets.show(trail, shown == SideModel.Page.WHY);
        showQuestions();
        warning.setText(model.warning());
        Widgets.show(warning, !warning.getText().isEmpty());
        tree.show(model.rows());
        if (shown == SideModel.Page.PAST) {
            tree.selectFrame(model.playhead());
        }
    }

    private void showQuestions() {
        List<ValuePath> paths = why.questions();
        List<Object> current = List.of(paths, why.position());
        if (!current.equals(shownTrail)) {
            shownTrail = current;
            questions
                    .getChildren()
                    .setAll(IntStream.range(0, paths.size())
                            .mapToObj(i -> question(paths.get(i), i))
                            .toList());
        }
    }

    private Button question(ValuePath path, int index) {
        Button link =
                Widgets.link((index > 0 ? "› " : "") + path, "Who changed " + path + "?", () -> why.moveTo(index));
        Widgets.setHighlighted(link, index == why.position());
        return link;
    }
}
