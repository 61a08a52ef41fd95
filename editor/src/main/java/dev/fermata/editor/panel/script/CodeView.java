package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.PendingText;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** A text area for Java: it colours, and indents as the user types. */
final class CodeView extends CodeArea implements PendingText {
    private static final String INDENT = "    ";

    private final Runnable commit;
    private long revision;
    private long colored = -1;

    @SuppressWarnings("CheckReturnValue") // The subscription lasts as long as the area.
    CodeView(String text, Runnable commit) {
        super(text);
        this.commit = commit;
        setAccessibleText("Script");
        moveTo(0);
        showParagraphAtTop(0);
        setLineHighlighterOn(false);
        plainTextChanges().subscribe(change -> revision++);
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().equals("}")
                    && beforeCaret().isBlank()
                    && beforeCaret().endsWith(INDENT)) {
                deleteText(getCaretPosition() - INDENT.length(), getCaretPosition());
            }
        });
    }

    @Override
    public void commit() {
        commit.run();
    }

    /** Goes up with each change of the text. */
    long revision() {
        return revision;
    }

    void refreshColors() {
        if (colored != revision) {
            colored = revision;
            setStyleSpans(0, JavaColors.of(getText()));
        }
    }

    /** Puts the caret on a line, and scrolls until some lines before it show too. */
    void show(int line) {
        int paragraph = Math.max(0, Math.min(line, getParagraphs().size()) - 1);
        moveTo(paragraph, indentOf(getText(paragraph)).length());
        showParagraphAtTop(Math.max(0, paragraph - 5));
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            replaceSelection("\n" + indentOf(beforeCaret())
                    + (beforeCaret().stripTrailing().endsWith("{") ? INDENT : ""));
            requestFollowCaret();
        } else if (event.getCode() == KeyCode.TAB && !event.isShortcutDown()) {
            tab(event.isShiftDown());
        } else {
            return;
        }
        event.consume();
    }

    /** With a selection, or with Shift, it shifts whole lines. */
    private void tab(boolean back) {
        IndexRange range = getSelection();
        if (!back && range.getLength() == 0) {
            replaceSelection(INDENT.substring(getCaretColumn() % INDENT.length()));
            return;
        }
        int start = getText().lastIndexOf('\n', range.getStart() - 1) + 1;
        int end = range.getLength() == 0 ? start + getParagraphLength(getCurrentParagraph()) : range.getEnd();
        String shifted = back
                ? getText(start, end).replaceAll("(?m)^( {1,4}|\t)", "")
                : getText(start, end).replaceAll("(?m)^(?=.)", INDENT);
        replaceText(start, end, shifted);
        selectRange(range.getLength() == 0 ? start + shifted.length() : start, start + shifted.length());
    }

    private String beforeCaret() {
        return getText(getCurrentParagraph()).substring(0, getCaretColumn());
    }

    private static String indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}
