package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Finds text in the script that shows, whatever its case. Enter goes to the next match, and with Shift to the last. */
final class FindBar extends HBox {
    private final TextField query = new TextField();
    private final Label count = Widgets.label("", "note");
    private final Supplier<Optional<CodeView>> code;

    FindBar(Supplier<Optional<CodeView>> code) {
        this.code = code;
        query.setId("find-in-script");
        query.setPromptText("Find");
        query.textProperty().subscribe(() -> go(0));
        query.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                go(event.isShiftDown() ? -1 : 1);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
        getChildren()
                .addAll(
                        count,
                        query,
                        Widgets.iconButton(MaterialDesignC.CHEVRON_UP, "Previous  (Shift+Enter)", () -> go(-1)),
                        Widgets.iconButton(MaterialDesignC.CHEVRON_DOWN, "Next  (Enter)", () -> go(1)),
                        Widgets.iconButton(MaterialDesignC.CLOSE, "Close  (Esc)", this::close));
        getStyleClass().addAll("cells", "find-bar");
        Widgets.show(this, false);
    }

    void open() {
        code.get()
                .map(CodeView::getSelectedText)
                .filter(text -> !text.isEmpty() && !text.contains("\n"))
                .ifPresent(query::setText);
        Widgets.show(this, true);
        query.requestFocus();
        query.selectAll();
    }

    private void close() {
        code.get().ifPresent(CodeView::requestFocus);
        Widgets.show(this, false);
    }

    /** With 0, the match at the selection counts too. */
    private void go(int direction) {
        code.get()
                .filter(area -> !query.getText().isEmpty())
                .ifPresentOrElse(
                        area -> {
                            List<MatchResult> matches = Pattern.compile(
                                            query.getText(),
                                            Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                                    .matcher(area.getText())
                                    .results()
                                    .toList();
                            int from = area.getSelection().getStart() + (direction > 0 ? 1 : 0);
                            int before = (int) matches.stream()
                                    .filter(match -> match.start() < from)
                                    .count();
                            int index = Math.floorMod(direction < 0 ? before - 1 : before, Math.max(1, matches.size()));
                            count.setText(matches.isEmpty() ? "No match" : (index + 1) + " of " + matches.size());
                            if (!matches.isEmpty()) {
                                area.selectRange(
                                        matches.get(index).start(),
                                        matches.get(index).end());
                                area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - 5));
                            }
                        },
                        () -> count.setText(""));
    }
}
