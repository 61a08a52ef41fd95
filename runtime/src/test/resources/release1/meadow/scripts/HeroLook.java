import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;

/** Chooses the hero's clip and raises dust. It only watches {@link Hero}, so the game plays the same without it. */
public class HeroLook extends Script {
    /** A landing at this speed or more raises dust. */
    @Hint(unit = "px/s", min = 0)
    public double hardLanding = 200;

    /** Pixels per second, at the end of the last frame in the air. */
    private double fallSpeed;

    @Override
    public void update(FrameInfo frame) {
        Hero hero = entity().script(Hero.class).orElseThrow();
        // Asking for the clip that is playing already doesn't restart it.
        entity().playAnimation(clip(hero));
        if (hero.direction() != 0) {
            entity().set(entity().get(Sprite.class).withFlip(hero.direction() < 0, false));
        }
        if (hero.isGrounded() && fallSpeed >= hardLanding) {
            Vec2 at = entity().worldPosition();
            game().spawn("prefabs/Dust.prefab.json", at.x(), at.y() + 10);
            game().playSound("sounds/land.wav", 0.4);
        }
        fallSpeed = hero.isGrounded() ? 0 : entity().velocity().y();
    }

    private String clip(Hero hero) {
        if (entity().script(Respawn.class).filter(Respawn::isOut).isPresent()) {
            return "hurt";
        }
        if (!hero.isGrounded()) {
            return entity().velocity().y() < 0 ? "jump" : "fall";
        }
        if (!hero.isControlled()) {
            return "cheer";
        }
        return hero.direction() == 0 ? "idle" : "run";
    }
}
