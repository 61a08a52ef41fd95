import dev.fermata.api.Cell;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Tile;

/** Shows a part of the {@link Score}. Its entity is a tile layer whose tiles are letters, so writing is painting. */
public class Counter extends Script {
    /** Its tiles are in ASCII order, from the space on. */
    private static final String FONT = "tilesets/font.tileset.json";

    /** What a counter can show. */
    public enum Kind {
        COINS,
        POINTS
    }

    /** What this one shows. */
    public Kind kind = Kind.POINTS;

    private Score score;
    private int coinsInLevel;
    private int shown;
    private Kind shownKind;

    @Override
    public void start() {
        score = game().system(Score.class);
        coinsInLevel = game().tagged("coin").size();
    }

    @Override
    public void update(FrameInfo frame) {
        int number = kind == Kind.COINS ? score.coins : score.points;
        if (number != shown || kind != shownKind) {
            shown = number;
            shownKind = kind;
            String text = kind == Kind.COINS ? padded(number, 2) + "/" + padded(coinsInLevel, 2) : padded(number, 5);
            for (int i = 0; i < text.length(); i++) {
                entity().tiles().set(new Cell(i, 0), Tile.of(FONT, text.charAt(i) - ' '));
            }
        }
    }

    /** With zeros in front. */
    private static String padded(int number, int digits) {
        String plain = Integer.toString(number);
        return "0".repeat(Math.max(0, digits - plain.length())) + plain;
    }
}
