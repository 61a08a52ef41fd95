import dev.fermata.api.Cell;
import dev.fermata.api.Tiles;
import dev.fermata.api.Vec2;
import java.util.List;
import java.util.Optional;

/** Steers over a tile layer. It searches again only when the walker or the goal has come to another cell. */
public class Navigator {
    private final Tiles ground;
    private Cell from;
    private Cell to;
    private Optional<List<Cell>> way = Optional.empty();

    public Navigator(Tiles ground) {
        this.ground = ground;
    }

    /** The way to go from here, with length 1. It is zero if no way leads to the goal. */
    public Vec2 direction(Vec2 here, Vec2 goal) {
        if (!ground.cellAt(here).equals(from) || !ground.cellAt(goal).equals(to)) {
            from = ground.cellAt(here);
            to = ground.cellAt(goal);
            way = ground.findPath(from, to);
        }
        return way.map(cells -> cells.size() > 1 ? ground.centerOf(cells.get(0)) : goal)
                .map(next -> next.minus(here).normalized())
                .orElse(Vec2.ZERO);
    }
}
