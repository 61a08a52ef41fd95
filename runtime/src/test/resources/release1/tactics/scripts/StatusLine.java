import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Text;

/** Shows how the battle stands. */
public class StatusLine extends Script {
    @Override
    public void update(FrameInfo frame) {
        String status = game().system(Battle.class).status();
        entity().set(entity().get(Text.class).withText(status));
    }
}
