import dev.fermata.api.Entity;
import dev.fermata.api.menu.ButtonListener;
import dev.fermata.api.motion.Ease;

/** A column of buttons, with a cursor beside the one that has the focus. */
public abstract class Menu extends Actor implements ButtonListener {
    @Override
    public void onFocus(Entity button) {
        part("Cursor").tween("transform.y", button.position().y(), 0.1, Ease.OUT);
        game().playSound("sounds/menu.wav", 0.4);
    }
}
