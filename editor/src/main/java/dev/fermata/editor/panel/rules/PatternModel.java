package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.RulePattern;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits the pattern of the chosen rule, with the chosen value as the pen. */
record PatternModel(RulesModel rules) {
    /** Makes a cell of the pattern ask for the pen's value, then forbid it, and then accept anything again. */
    void cycle(Cell place) {
        changeCondition(
                place,
                old -> old.equals(rules.penCondition())
                        ? old.opposite()
                        : old.equals(rules.penCondition().opposite()) ? CellCondition.ANYTHING : rules.penCondition());
    }

    /** Forbids the pen's value in a cell, or clears a cell that asks for something. */
    void forbid(Cell place) {
        changeCondition(
                place,
                old -> old.equals(CellCondition.ANYTHING) ? rules.penCondition().opposite() : CellCondition.ANYTHING);
    }

    /** Adds the pen's value to those that a cell names. */
    void include(Cell place) {
        changeCondition(
                place,
                old -> old.values().isEmpty() || old.values().contains(0) || rules.pen() == RulesModel.ANY_VALUE
                        ? rules.penCondition()
                        : new CellCondition(
                                Stream.concat(old.values().stream(), Stream.of(rules.pen()))
                                        .toList(),
                                old.negated()));
    }

    void resize(int size) {
        rules.change(
                "Resize a pattern",
                rule -> rule.withPattern(rule.parsedPattern().resized(size)));
    }

    private void changeCondition(Cell place, UnaryOperator<CellCondition> change) {
        rules.change("Change a pattern", rule -> {
            RulePattern pattern = rule.parsedPattern();
            return rule.withPattern(pattern.with(place, change.apply(pattern.at(place))));
        });
    }
}
