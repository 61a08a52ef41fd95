package dev.fermata.editor.panel.tiles;

import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Value;
import java.util.List;

/** Paints the weight by which the random and terrain brushes choose a tile. */
final class ProbabilityPen implements TilePen {
    private double weight = 0.25;

    /** Reads a typed number of 0 or more, with a point or a comma. */
    static double parse(String text, String what) {
        if (Literals.number(text.strip().replace(',', '.')).orElse(Value.NONE) instanceof Value.Num number
                && number.value() >= 0) {
            return number.value();
        }
        throw new BadInput(what + " is a number of 0 or more, not \"" + text + "\"");
    }

    double weight() {
        return weight;
    }

    void use(String typed) {
        weight = parse(typed, "a probability");
    }

    @Override
    public String label() {
        return "Paint probability";
    }

    @Override
    public Tileset paint(Tileset tileset, List<Spot> spots, boolean erase) {
        return tileset.withEach(TilePen.idsOf(spots), tile -> tile.withWeight(erase ? 1 : weight));
    }
}
