import dev.fermata.api.Entity;
import dev.fermata.api.Game;
import dev.fermata.api.Tiles;
import dev.fermata.api.Vec2;
import java.util.List;

/**
 * Reads the properties that the tileset gives its tiles. No script knows a tile's id: give any tile the property
 * "hurts" or "water", and it acts so wherever it is painted.
 */
final class Land {
    private Land() {}

    /** The tile layers that count. This searches every entity, so call it in {@code start} and keep the result. */
    static List<Entity> layers(Game game) {
        return game.tagged("land");
    }

    /** Whether a tile at this point of the world has the property switched on. */
    static boolean has(List<Entity> layers, Vec2 point, String property) {
        for (Entity layer : layers) {
            if (layer.exists()) {
                Tiles tiles = layer.tiles();
                if (tiles.property(tiles.cellAt(point), property, Boolean.class).orElse(false)) {
                    return true;
                }
            }
        }
        return false;
    }
}
