/** A bowl whose flame burns once the shrine's does. */
public class Brazier extends Actor {
    @Override
    public void start() {
        part("Flame").setVisible(quest().has(Deed.LIT_FLAME));
    }

    public void light() {
        part("Flame").setVisible(true);
        part("Flame").emitParticles(25);
        game().playSound("sounds/ignite.wav", 0.6);
    }
}
