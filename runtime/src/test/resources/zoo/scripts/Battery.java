import dev.fermata.api.*;

/** Spawns a prefab that has others nested in it, and a variant of that. */
public class Battery extends Script {
    @Override
    public void update(FrameInfo frame) {
        if (frame.number() % 20 == 1 || input().pressed("fire")) {
            String name = game().random().nextBoolean() ? "Volley" : "Salvo";
            Entity spawned = game().spawn("prefabs/" + name + ".prefab.json", frame.number(), 0);
            spawned.children().get(1).children().get(0).script(Spinner.class).orElseThrow().speed = frame.number();
        }
    }
}
