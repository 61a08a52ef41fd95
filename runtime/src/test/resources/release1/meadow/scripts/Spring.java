import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;

/** A mushroom to bounce on. Its collider is one-way, so the only contact that it hears of is a landing. */
public class Spring extends Script {
    /** How fast it throws the hero. 480 reaches seven tiles. */
    @Hint(unit = "px/s", min = 0)
    public double speed = 480;

    @Override
    public void update(FrameInfo frame) {
        if (entity().isAnimationDone()) {
            entity().playAnimation("rest");
        }
    }

    @Override
    public void onContactBegin(Hit hit) {
        hit.other().script(Hero.class).ifPresent(hero -> {
            hero.launch(speed);
            entity().playAnimation("bounce");
            game().playSound("sounds/spring.wav", 0.6);
        });
    }
}
