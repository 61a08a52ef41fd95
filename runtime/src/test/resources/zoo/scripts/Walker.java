import dev.fermata.api.*;

public class Walker extends Script {
    private int pressed;
    private int held;
    private int released;

    @Override
    public void update(FrameInfo frame) {
        if (input().held("right")) {
            entity().moveBy(120 * frame.deltaTime(), 0);
        }
        pressed += input().pressed("jump") ? 1 : 0;
        held += input().held("jump") ? 1 : 0;
        released += input().released("jump") ? 1 : 0;
    }
}
