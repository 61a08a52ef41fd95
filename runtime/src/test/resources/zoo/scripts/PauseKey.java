import dev.fermata.api.*;

public class PauseKey extends Script {
    @Override
    public void update(FrameInfo frame) {
        if (input().pressed("pause")) {
            if (game().isPaused()) {
                game().resume();
            } else {
                game().pause();
            }
        }
    }
}
