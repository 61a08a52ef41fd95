import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Sound;
import dev.fermata.api.Text;
import dev.fermata.api.routine.Wait;

/** The box in which lines appear letter by letter. */
public class Dialogue extends Actor {
    @Hint(unit = "/s", min = 1)
    public double lettersPerSecond = 60;

    /** Waits until the player has read the line. A first press shows all of it, and a second goes on. */
    public void show(String speaker, String line) {
        write("Speaker", speaker);
        part("More").setVisible(false);
        entity().setVisible(true);
        // Breaking the lines first keeps a word from jumping to the next line as it grows.
        type(String.join("\n", game().lines(part("Line").get(Text.class).withText(line))));
        part("More").setVisible(true);
        Wait.frames(1);
        Wait.until(() -> input().pressed("confirm"));
        entity().setVisible(false);
    }

    private void type(String text) {
        GameTimer typing = game().timer(text.length() / lettersPerSecond);
        int frames = 0;
        do {
            int missing = (int) Math.round(typing.remaining() * lettersPerSecond);
            write("Line", text.substring(0, Math.max(0, text.length() - missing)));
            if (frames++ % 5 == 0) {
                double pitch = game().random().nextDouble(0.9, 1.2);
                game().audio().play(Sound.of("sounds/blip.wav").withVolume(0.3).withPitch(pitch));
            }
            Wait.frames(1);
        } while (!typing.done() && !input().pressed("confirm"));
        write("Line", text);
    }

    private void write(String label, String text) {
        part(label).set(part(label).get(Text.class).withText(text));
    }
}
