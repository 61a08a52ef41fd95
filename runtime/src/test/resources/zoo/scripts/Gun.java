import dev.fermata.api.*;
import java.util.*;

/** Spawns on a timer, holds the timer while "down" is held, and keeps references to what it has spawned. */
public class Gun extends Script {
    private GameTimer reload;
    private Entity last;
    private final List<Spinner> spinners = new ArrayList<>();

    @Override
    public void start() {
        reload = game().timer(0.2);
    }

    @Override
    public void update(FrameInfo frame) {
        if (input().held("down")) {
            reload.pause();
        } else {
            reload.resume();
        }
        spinners.removeIf(Objects::isNull);
        spinners.forEach(spinner -> spinner.speed += 1);
        if (last != null && input().pressed("jump")) {
            last.destroy();
        }
        if (reload.done()) {
            Vec2 at = entity().worldPosition();
            last = game().spawn("prefabs/Shot.prefab.json", at.x(), at.y());
            last.script(Fuse.class).orElseThrow().seconds = game().random().nextDouble(0.1, 1);
            spinners.add(last.children().get(0).script(Spinner.class).orElseThrow());
            reload = game().timer(game().random().nextDouble(0.05, 0.4));
        }
    }
}
