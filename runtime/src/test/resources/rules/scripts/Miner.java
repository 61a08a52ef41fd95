import dev.fermata.api.*;

/** Digs and builds at random, and fills the row with water on "fire". */
public class Miner extends Script {
    @Override
    public void update(FrameInfo frame) {
        Tiles cave = entity().tiles();
        Cell cell = new Cell(game().random().nextInt(10), 4);
        if (input().held("fire")) {
            cave.setValue(cell, "water");
        } else if (cave.value(cell).isEmpty()) {
            cave.setValue(cell, "wall");
        } else if (frame.number() % 3 == 0) {
            cave.clear(cell);
        }
    }
}
