import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.GameSystem;
import dev.fermata.api.routine.Routine;
import dev.fermata.api.routine.Wait;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The story so far, and the saved game. A system is on no entity, so it outlasts every room. */
public class Quest extends GameSystem {
    private static final String TITLE = "title.scene.json";
    private static final String FIRST_ROOM = "village.scene.json";

    private final Set<Deed> deeds = EnumSet.noneOf(Deed.class);
    private Routine journey;

    /** The pause menu can lead to the title, so the journey there must go on in a pause. */
    @Override
    public boolean runsInGamePause() {
        return true;
    }

    public boolean has(Deed deed) {
        return deeds.contains(deed);
    }

    public void achieve(Deed deed) {
        deeds.add(deed);
        save();
    }

    public void save() {
        game().storage().put("room", game().scene());
        game().storage().put("deeds", deeds.stream().map(Deed::name).collect(Collectors.joining(" ")));
    }

    public boolean hasSavedGame() {
        return game().storage().get("room").isPresent();
    }

    public void newGame() {
        travel(FIRST_ROOM, List.of());
    }

    /** Goes back to the entrance of the room that was saved last. */
    public void continueGame() {
        String saved = game().storage().get("deeds").orElse("");
        List<Deed> done = Arrays.stream(Deed.values())
                .filter(deed -> saved.contains(deed.name()))
                .toList();
        travel(game().storage().get("room").orElse(FIRST_ROOM), done);
    }

    public void showTitle() {
        travel(TITLE, List.of());
    }

    public boolean isTraveling() {
        return journey != null && !journey.done();
    }

    /** Fades out, and starts afresh in a scene with only these deeds done. */
    private void travel(String scene, List<Deed> done) {
        if (isTraveling()) {
            return;
        }
        journey = game().start(() -> {
            Wait.until(game().fadeTo(Color.BLACK, 0.4));
            deeds.clear();
            deeds.addAll(done);
            // The hero is persistent. Without this it would come along, in place of the room's fresh one.
            game().tagged("player").forEach(Entity::destroy);
            game().loadScene(scene);
            game().resume();
        });
    }
}
