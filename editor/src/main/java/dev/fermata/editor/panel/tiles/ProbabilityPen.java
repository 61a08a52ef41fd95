package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.TypedNumber;
import dev.fermata.runtime.tiles.Tileset;
import java.util.List;

/** Paints the weight by which the random and terrain brushes choose a tile. */
final class ProbabilityPen implements TilePen {
    private double weight = 0.25;

    double weight() {
        return weight;
    }

    void use(String typed) {
        weight = TypedNumber.notNegative(typed, "a probability");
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
