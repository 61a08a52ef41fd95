import dev.fermata.api.*;
import java.util.*;

/** Changes a field of every type in each frame, and uses the game's own state as well. */
public class Kinds extends Script {
    public enum Mood {
        CALM,
        WILD
    }

    public sealed interface Order {}

    public record Walk(Vec2 goal) implements Order {}

    public record Rest(int frames) implements Order {}

    public float ratio;
    public Kinds peer;
    private byte tiny;
    private short small;
    private int count;
    private long big = Long.MAX_VALUE;
    private double angle;
    private boolean odd;
    private char letter = 'a';
    private Integer boxed;
    private String text = "";
    private Mood mood = Mood.CALM;
    private Color color = Color.WHITE;
    private Rect area = Rect.EMPTY;
    private Cell cell;
    private Tile tile;
    private Collider collider;
    private Entity self;
    private GameTimer timer;
    private Order order;
    private final int[][] grid = new int[2][3];
    private final List<Vec2> trail = new ArrayList<>();
    private final Set<String> seen = new TreeSet<>();
    private final Deque<Order> orders = new ArrayDeque<>();
    private final Map<Mood, Integer> tally = new EnumMap<>(Mood.class);

    @Override
    public void start() {
        self = entity();
        timer = game().timer(1);
        entity().destroyAfter(10);
    }

    @Override
    public void update(FrameInfo frame) {
        ratio += 0.25f;
        tiny++;
        small--;
        count++;
        big--;
        angle += Math.sin(count)
                + Math.pow(1.01, count)
                + Math.exp(-ratio)
                + game().random().nextGaussian();
        odd = !odd;
        letter++;
        boxed = odd ? null : peer.count;
        text = "frame " + count;
        mood = odd ? Mood.WILD : Mood.CALM;
        color = color.withAlpha(count % 256);
        area = area.grown(1);
        cell = new Cell(count, -count);
        tile = Tile.of("ground", count).withFlip(odd, false);
        collider = Collider.circle(count);
        order = odd ? new Walk(Vec2.ofAngle(angle)) : new Rest(count);
        grid[count % 2][count % 3] += game().random().nextInt(10);
        trail.add(entity().position());
        seen.add("" + count % 7);
        orders.addFirst(order);
        tally.merge(mood, 1, Integer::sum);
        entity().rotateBy(angle);
        if (count == 10) {
            timer.pause();
            game().setTimeScale(0.5);
        }
    }
}
