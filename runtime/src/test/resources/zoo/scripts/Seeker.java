import dev.fermata.api.*;
import dev.fermata.api.particles.*;
import dev.fermata.api.pathfinding.*;
import java.util.*;

/** Walks to random cells of the ground, which it keeps changing, and leaves particles and debug marks. */
public class Seeker extends Script {
    private static final PathGrid STRAIGHT = PathGrid.create().withDiagonals(PathGrid.Diagonals.NEVER);

    public int arrivals;

    private final Deque<Vec2> ahead = new ArrayDeque<>();
    private List<Cell> byStraightSteps = List.of();
    private Emitter dust;

    @Override
    public void update(FrameInfo frame) {
        Entity layer = game().find("Ground").orElse(null);
        if (layer == null || !layer.exists()) {
            return;
        }
        Tiles ground = layer.tiles();
        Vec2 here = entity().worldPosition();
        Cell any = new Cell(game().random().nextInt(8), game().random().nextInt(4));
        if (input().pressed("fire")) {
            ground.set(any, Tile.of("ground.tileset.json", game().random().nextInt(3)));
            dust = entity().get(Emitter.class);
            entity().set(dust.withEmitting(!dust.emitting()));
        }
        if (ahead.isEmpty()) {
            ground.findPath(here, ground.centerOf(any)).ifPresent(ahead::addAll);
            byStraightSteps =
                    ground.findPath(ground.cellAt(here), any, STRAIGHT).orElse(byStraightSteps);
        } else if (frame.number() % 3 == 0) {
            Vec2 next = ahead.remove();
            entity().setPosition(next.x(), next.y());
            if (ahead.isEmpty()) {
                arrivals++;
                entity().emitParticles(byStraightSteps.size());
            }
        }
        Debug.label(here, ahead.size(), Color.WHITE);
    }
}
