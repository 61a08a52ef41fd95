package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.PendingText;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** A text area for Java: it highlights the syntax, and indents as the user types. */
final class CodeView extends CodeArea implements PendingText {
    private static final String INDENT = "    ";

    /** Scrolling to a line leaves this many lines in view above it. */
    private static final int LINES_ABOVE = 5;

    private final ScriptBuffer buffer;
    private boolean highlighted;

    @SuppressWarnings("CheckReturnValue") // The subscription lasts as long as the area.
    CodeView(ScriptBuffer buffer) {
        super(buffer.text());
        this.buffer = buffer;
        setAccessibleText("Script");
        moveTo(0);
        showParagraphAtTop(0);
        setLineHighlighterOn(false);
        plainTextChanges().subscribe(change -> {
            highlighted = false;
            buffer.type(getText());
        });
        buffer.replaced().connect(this::loadText);
        focusedProperty().subscribe((was, focused) -> buffer.setFocused(focused));
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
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
        buffer.commit();
    }

    void refreshHighlighting() {
        if (!highlighted) {
            highlighted = true;
            setStyleSpans(0, JavaHighlighter.of(getText()));
        }
    }

    void showMatch(TextMatch match) {
        selectRange(match.start(), match.end());
        showParagraphAtTop(Math.max(0, getCurrentParagraph() - LINES_ABOVE));
    }

    /** Puts the caret on a line, and scrolls to it. */
    void showLine(int line) {
        int paragraph = Math.max(0, Math.min(line, getParagraphs().size()) - 1);
        moveTo(paragraph, indentOf(getText(paragraph)).length());
        showParagraphAtTop(Math.max(0, paragraph - LINES_ABOVE));
    }

    /** Replacing the text is an edit like any other, so undo brings back what was there. */
    private void loadText() {
        if (!buffer.text().equals(getText())) {
            int caret = getCaretPosition();
            double scroll = getEstimatedScrollY();
            replaceText(buffer.text());
            moveTo(Math.min(caret, getLength()));
            scrollYToPixel(scroll);
        }
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            replaceSelection("\n" + indentOf(beforeCaret())
                    + (beforeCaret().stripTrailing().endsWith("{") ? INDENT : ""));
            requestFollowCaret();
        } else if (event.getCode() == KeyCode.TAB && !event.isShortcutDown()) {
            indent(event.isShiftDown());
        } else {
            return;
        }
        event.consume();
    }

    /** With a selection, or with Shift, it shifts whole lines. */
    private void indent(boolean outdent) {
        IndexRange range = getSelection();
        if (!outdent && range.getLength() == 0) {
            replaceSelection(INDENT.substring(getCaretColumn() % INDENT.length()));
            return;
        }
        int start = getText().lastIndexOf('\n', range.getStart() - 1) + 1;
        int end = range.getLength() == 0 ? start + getParagraphLength(getCurrentParagraph()) : range.getEnd();
        String shifted = outdent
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
