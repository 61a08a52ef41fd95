import dev.fermata.api.Camera;
import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.PathFollower;
import dev.fermata.api.routine.Wait;

/** The end of the game: a cut scene, written from top to bottom as one routine. */
public class Altar extends Actor implements Usable {
    public Entity camera;

    /** The shade that lies over the room until the flame burns. */
    public Entity gloom;

    /** Waits out of sight, at the start of its path. */
    public Entity owl;

    /** The words that end the game. */
    public Entity ending;

    @Override
    public void start() {
        part("Flame").setVisible(quest().has(Deed.LIT_FLAME));
        gloom.setVisible(!quest().has(Deed.LIT_FLAME));
    }

    @Override
    public void use() {
        if (!game().scripts(Enemy.class).isEmpty()) {
            say("Pip", "The nightcaps would only stamp it out again. They have to go first.");
            return;
        }
        game().audio().fade("music", 0, 1);
        hero().walkTo(place().plus(new Vec2(0, 18)));
        hero().face(Facing.UP.direction());
        hero().stand();
        say("Pip", "Come on, little ember. One more try.");
        lightTheFlame();
        lightTheHall();
        greetTheOwl();
        quest().achieve(Deed.LIT_FLAME);
        showTheEnd();
    }

    private void lightTheFlame() {
        Entity flame = part("Flame");
        flame.setScale(0.3, 0.3);
        flame.setVisible(true);
        Wait.seconds(0.8);
        game().playSound("sounds/rumble.wav", 0.8);
        game().shake(4, 1);
        flame.emitParticles(120);
        flame.tween("transform.scaleX", 2, 0.8, Ease.OUT_BACK);
        Wait.until(flame.tween("transform.scaleY", 2, 0.8, Ease.OUT_BACK));
    }

    /** The camera goes down the hall with the fire, and comes back. */
    private void lightTheHall() {
        camera.set(camera.get(Camera.class).withoutFollow());
        camera.tween("transform.y", place().y() + 160, 2.2, Ease.IN_OUT);
        gloom.tween("shape.fill", Color.CLEAR, 3, Ease.LINEAR);
        for (Brazier brazier : game().scripts(Brazier.class)) {
            Wait.seconds(0.35);
            brazier.light();
        }
        Wait.seconds(0.5);
        camera.set(camera.get(Camera.class).withFollow(hero().entity(), 0.5));
    }

    private void greetTheOwl() {
        Music.play(game(), "music/woodland.ogg");
        owl.setVisible(true);
        owl.set(owl.get(PathFollower.class).withMoving(true));
        Wait.until(owl::isPathDone);
        owl.playAnimation("perch");
        hero().face(owl.worldPosition().minus(hero().place()));
        hero().stand();
        say(Owl.NAME, "I saw the light from my doorstep! Let winter come, Pip. We shall be warm.");
        hero().entity().playAnimation("cheer");
        game().playSound("sounds/fanfare.ogg", 0.7);
    }

    private void showTheEnd() {
        ending.setVisible(true);
        Wait.until(ending.tween("transform.y", 150, 1, Ease.OUT_BOUNCE));
        Wait.seconds(2.5);
        quest().showTitle();
        Wait.until(() -> !quest().isTraveling());
    }
}
