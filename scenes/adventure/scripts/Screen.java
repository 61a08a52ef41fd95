import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.Hint;
import dev.fermata.api.entity.RemovalListener;

/** What the title and the rooms share: a tune, and a fade from black. */
public class Screen extends Actor implements RemovalListener {
    @Hint(asset = Hint.Asset.SOUND)
    public String tune = "music/woodland.ogg";

    @Override
    public void start() {
        Music.play(game(), tune);
        game().fadeTo(Color.CLEAR, 0.4);
    }

    /** However a scene is left, the next one begins in the dark. */
    @Override
    public void onRemoval(Entity entity, Cause cause) {
        game().fadeTo(Color.BLACK, 0);
    }
}
