import dev.fermata.api.Entity;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** The base of the scripts that take part in the story, with short ways to what they all need. */
public abstract class Actor extends Script {
    protected Quest quest() {
        return game().system(Quest.class);
    }

    protected Hero hero() {
        return game().scripts(Hero.class).get(0);
    }

    /** A descendant of this script's entity. */
    protected Entity part(String name) {
        return entity().child(name).orElseThrow();
    }

    /** Shows a line of dialogue, and waits until the player has read it. So only a routine can call this. */
    protected void say(String speaker, String line) {
        game().scripts(Dialogue.class).get(0).show(speaker, line);
    }

    protected Vec2 place() {
        return entity().worldPosition();
    }
}
