package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Pausepoints;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/**
 * Draws a script's line numbers, markers and counts.
 *
 * @param toggle is given the line of a click
 * @param edit is given the line of a right click
 */
record Gutter(CodeView code, IntConsumer toggle, IntConsumer edit) {
    private static final PseudoClass OFF = PseudoClass.getPseudoClass("off");
    private static final PseudoClass CONDITIONAL = PseudoClass.getPseudoClass("conditional");

    void show(LineMarkers markers) {
        code.setParagraphGraphicFactory(markers.counts()
                .map(counts -> withCounts(markers, counts))
                .orElse(paragraph -> cell(markers, paragraph + 1)));
        for (int i = 0; i < code.getParagraphs().size(); i++) {
            List<String> styles = markers.stylesOf(i + 1);
            if (!List.copyOf(code.getParagraph(i).getParagraphStyle()).equals(styles)) {
                code.setParagraphStyle(i, styles);
            }
        }
    }

    private Label cell(LineMarkers markers, int line) {
        List<Pausepoints.Entry> pausepoints = markers.pausepointsOn(line);
        Region dot = Widgets.styled(new Region(), pausepoints.isEmpty() ? "no-dot" : "dot");
        dot.pseudoClassStateChanged(OFF, pausepoints.stream().noneMatch(Pausepoints.Entry::enabled));
        dot.pseudoClassStateChanged(CONDITIONAL, markers.isConditional(line));
        Label cell = Widgets.label(String.format(Locale.ROOT, "%3d", line), "gutter");
        cell.setGraphic(dot);
        cell.setId("line-" + line);
        if (!markers.tooltipOf(line).isEmpty()) {
            Widgets.setTooltip(cell, markers.tooltipOf(line));
        }
        cell.setOnMousePressed(event -> {
            event.consume();
            if (event.isPrimaryButtonDown()) {
                toggle.accept(line);
            } else if (event.isSecondaryButtonDown()) {
                edit.accept(line);
            }
        });
        return cell;
    }

    private IntFunction<Node> withCounts(LineMarkers markers, ShownCounts counts) {
        IntFunction<String> texts = counts.columns();
        return paragraph -> {
            int line = paragraph + 1;
            Label number = cell(markers, line);
            Label columns = Widgets.label(texts.apply(line), "gutter", "line-counts");
            columns.setId("counts-" + line);
            Widgets.setHighlighted(columns, counts.ranInFrame(line));
            counts.describe(line).ifPresent(text -> Widgets.setTooltip(columns, text));
            columns.setOnMousePressed(number.getOnMousePressed());
            return new HBox(number, columns);
        };
    }
}
