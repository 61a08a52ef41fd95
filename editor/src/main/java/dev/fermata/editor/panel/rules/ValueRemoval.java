package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;

/** What deleting a value takes with it: its cells in the scene that shows, and its part in the rules. */
record ValueRemoval(RuleSet set, int value, World world) {
    /** The rules without the value. A rule that can't match without it is left out. */
    List<Rule> rules() {
        return set.rules().stream()
                .filter(rule -> rule.parsedPattern().cells().stream().noneMatch(CellCondition.of(value)::equals))
                .map(rule -> rule.withPattern(RulePattern.of(
                        rule.parsedPattern().size(),
                        place -> without(rule.parsedPattern().at(place)))))
                .map(rule -> rule.outside() == value ? rule.with("outside", Value.of(0)) : rule)
                .toList();
    }

    /** Says what goes with the value. */
    String summary() {
        long cells = layers().stream().mapToLong(layer -> cellsIn(layer).size()).sum();
        return Texts.count(cells, "cell", "cells") + " of this scene will be erased, and "
                + Texts.count(set.rules().size() - rules().size(), "rule that needs", "rules that need")
                + " it deleted. Cells in other scenes stay as they are.";
    }

    void eraseCells(Gesture gesture) {
        layers().forEach(layer -> new TileEdit(gesture, layer).put(Stamp.erasing(cellsIn(layer))));
    }

    private List<EntityNode> layers() {
        return List.copyOf(world.with(Components.TILES));
    }

    private List<Cell> cellsIn(EntityNode entity) {
        TileLayer layer = entity.getOrInitial(Components.TILES);
        List<Cell> cells = new ArrayList<>();
        int tileset = layer.tilesets().indexOf(set.values());
        if (tileset >= 0) {
            layer.rows().forEach(Cells.RANGE, (column, row, code) -> {
                if (TileCode.tileset(code) == tileset && TileCode.id(code) == value) {
                    cells.add(new Cell(column, row));
                }
            });
        }
        return cells;
    }

    private CellCondition without(CellCondition condition) {
        return new CellCondition(
                condition.values().stream().filter(each -> each != value).toList(), condition.negated());
    }
}
