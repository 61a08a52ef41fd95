import dev.fermata.api.*;

public class Dropper extends Script {
    @Override
    public void update(FrameInfo frame) {
        if (input().held("fire") && frame.number() % 4 == 0) {
            Vec2 at = entity().worldPosition();
            Entity pebble = game().spawn("prefabs/Pebble.prefab.json", at.x(), at.y());
            pebble.setVelocity(game().random().nextDouble(-200, 200), 300);
            pebble.destroyAfter(2);
        }
    }
}
