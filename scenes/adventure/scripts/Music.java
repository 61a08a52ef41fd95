import dev.fermata.api.Entity;
import dev.fermata.api.Game;
import dev.fermata.api.Sound;

/** Each scene has a persistent entity named Music, so a tune that two scenes share plays on without a break. */
public final class Music {
    private Music() {}

    public static void play(Game game, String file) {
        Entity music = game.find("Music").orElseThrow();
        music.set(music.get(Sound.class).withFile(file));
        game.audio().fade("music", 1, 0.5);
    }
}
