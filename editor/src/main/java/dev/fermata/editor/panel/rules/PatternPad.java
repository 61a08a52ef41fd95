package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.cells.Area;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;

/** The chosen rule's pattern, whose cells are set by clicking. */
final class PatternPad extends CellPad {
    static final double SIDE = 162;

    private final RulesModel model;
    private final RulePainter painter;
    private final Reporter reporter;

    PatternPad(RulesModel model, RulePainter painter, Reporter reporter) {
        super(SIDE, SIDE);
        this.model = model;
        this.painter = painter;
        this.reporter = reporter;
        setId("rule-pattern");
        setAccessibleText("The rule's pattern. The arrow keys choose a cell, Space changes it, and Delete clears it.");
    }

    @Override
    Area cells() {
        return new Area(0, 0, 0, 0)
                .grown(model.rule().map(rule -> rule.pattern().size() / 2).orElse(0));
    }

    @Override
    void click(Cell cell, boolean secondary, boolean shift) {
        PatternModel pattern = new PatternModel(model);
        Consumer<Cell> change = secondary ? pattern::forbid : shift ? pattern::include : pattern::cycle;
        reporter.attempt(() -> change.accept(cell));
    }

    @Override
    void paint(GraphicsContext graphics) {
        model.rule().ifPresent(rule -> {
            painter.pattern(graphics, rule.parsedPattern(), new Rect(0, 0, SIDE, SIDE));
            outline(new Cell(0, 0), Theme.ACCENT);
        });
    }
}
