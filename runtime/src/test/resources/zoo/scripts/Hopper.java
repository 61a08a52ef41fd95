import dev.fermata.api.*;

public class Hopper extends Script {
    private double clearance;
    private int neighbours;

    @Override
    public void update(FrameInfo frame) {
        Vec2 at = entity().worldPosition();
        if (entity().isOnGround() && frame.number() % 30 == 0) {
            entity().applyImpulse(input().held("right") ? 60 : 0, -450);
        }
        clearance = game().physics()
                .raycast(at, at.plus(new Vec2(0, 300)))
                .map(hit -> hit.point().y() - at.y())
                .orElse(0.0);
        neighbours = game().physics().overlapping(at, 150).size();
    }
}
