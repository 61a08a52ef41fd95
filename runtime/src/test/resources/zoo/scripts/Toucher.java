import dev.fermata.api.*;

public class Toucher extends Script {
    private String log = "";
    private Vec2 normal = Vec2.ZERO;

    @Override
    public void onContactBegin(Hit hit) {
        log += "+" + hit.other() + " ";
        normal = hit.normal();
    }

    @Override
    public void onContactEnd(Entity other) {
        log += "-" + other + " ";
    }
}
