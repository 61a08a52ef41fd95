import dev.fermata.api.*;
import java.util.*;

/** Has a saved field of every kind, and counts the input that reaches it. */
public class Pilot extends Script {
    public enum Mood {
        CALM,
        VERY_WILD
    }

    public record Stop(Vec2 place, int frames) {}

    public double speed;
    public long big;
    public boolean brave;
    public String motto = "";
    public Mood mood = Mood.CALM;
    public Color color = Color.WHITE;
    public Entity friend;
    public int[] scores = {};
    public List<Stop> route = new ArrayList<>();
    public Map<String, Integer> bag = new TreeMap<>();
    private int dashes;
    private double pointed;

    @Override
    public void update(FrameInfo frame) {
        dashes += input().pressed("dash") ? 1 : 0;
        pointed = input().pointer().x();
        if (input().held("right")) {
            entity().moveBy(speed, 0);
        }
    }
}
