import dev.fermata.api.*;

/** Moves as far as the stick is pushed, and rebinds an action on request. */
public class Steerer extends Script {
    private String keys = "";

    @Override
    public void update(FrameInfo frame) {
        entity().moveBy(100 * input().axis("left", "right"), 100 * input().axis("up", "down"));
        if (input().pressed("fire")) {
            input().rebind("jump");
        } else if (input().pressed("pause")) {
            input().cancelRebind();
            input().resetBindings();
        }
        keys = input().isRebinding() ? "waiting" : String.join("/", input().controls("jump"));
    }
}
