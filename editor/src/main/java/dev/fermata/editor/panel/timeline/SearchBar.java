package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.DockActions;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Matches;
import dev.fermata.runtime.play.HistoryQueries;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Searches the history for a condition, and steps through the matches. */
final class SearchBar extends HBox {
    private final Session session;
    private final TextField condition = Widgets.growing(new TextField());
    private final Label count = Widgets.label("", "note");

    SearchBar(Session session) {
        this.session = session;
        Actions actions = session.actions();
        actions.bind(TimelineActions.FIND_FRAME, this::open)
                .enabledWhen(() -> session.play().isPresent());
        BooleanSupplier searched = () ->
                session.play().filter(play -> play.queries().hasSearched()).isPresent();
        actions.bind(TimelineActions.FIND_NEXT, () -> inquiry().findAgain(true)).enabledWhen(searched);
        actions.bind(TimelineActions.FIND_PREVIOUS, () -> inquiry().findAgain(false))
                .enabledWhen(searched);
        session.searchWanted().connect(text -> {
            condition.setText(text);
            open();
        });
        condition.setId("find-frame-condition");
        condition.setPromptText("A condition, such as Hero.transform.y > 300");
        condition.setOnAction(event ->
                session.attempt(() -> inquiry().find(condition.getText().strip())));
        condition.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
        getChildren()
                .addAll(
                        Widgets.label("First frame where", "note"),
                        condition,
                        count,
                        actions.button(TimelineActions.FIND_PREVIOUS),
                        actions.button(TimelineActions.FIND_NEXT),
                        Widgets.iconButton(MaterialDesignC.CLOSE, "Close  (Esc)", this::close));
        getStyleClass().addAll("cells", "find-bar", "search-bar");
        Widgets.show(this, false);
    }

    /** A search from the console shows here too. */
    void refresh() {
        Optional<Matches> matches =
                session.play().flatMap(play -> play.queries().matches());
        Widgets.show(this, session.play().isPresent() && (isVisible() || matches.isPresent()));
        matches.filter(found -> !condition.isFocused()).ifPresent(found -> condition.setText(found.condition()));
        count.setText(matches.map(found -> found.runs().isEmpty()
                        ? "No match"
                        : found.runs()
                                        .headMap(session.bench().loop().state().frame(), true)
                                        .size() + " of " + found.runs().size())
                .orElse(""));
    }

    private void open() {
        session.actions().switchOn(DockActions.SHOW_TIMELINE);
        Widgets.show(this, true);
        condition.requestFocus();
        condition.end();
    }

    private void close() {
        inquiry().forgetSearch();
        Widgets.show(this, false);
    }

    private HistoryQueries inquiry() {
        return session.play().orElseThrow().queries();
    }
}
