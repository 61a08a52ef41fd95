import dev.fermata.api.*;

public class Spinner extends Script {
    public double speed = 180;

    @Override
    public void update(FrameInfo frame) {
        entity().rotateBy(speed * frame.deltaTime());
    }
}
