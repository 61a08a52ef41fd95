import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import java.util.List;

/** Shows the hero's hearts, and what it carries. */
public class Hud extends Actor {
    @Override
    public void update(FrameInfo frame) {
        int left = hero().health().hearts;
        List<Entity> hearts = part("Hearts").children();
        for (int i = 0; i < hearts.size(); i++) {
            hearts.get(i).playAnimation(i < left ? "full" : "empty");
        }
        part("Ember").setVisible(quest().has(Deed.MET_OWL) && !quest().has(Deed.LIT_FLAME));
        part("Key").setVisible(quest().has(Deed.FOUND_KEY) && !quest().has(Deed.OPENED_GATE));
    }
}
