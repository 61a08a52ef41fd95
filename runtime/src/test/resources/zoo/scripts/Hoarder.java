import dev.fermata.api.*;
import java.util.*;

/** Has a field of every kind that is rewound, changes them in place, and moves by what is in them. */
public class Hoarder extends Script {
    enum Mood {
        CALM,
        WILD,
        SLEEPY
    }

    sealed interface Plan permits Wait, Go {}

    record Wait(int frames) implements Plan {}

    record Go(Vec2 to, Plan then) implements Plan {}

    public Entity friend;
    private long big = Long.MAX_VALUE - 5;
    private float fraction = 0.1f;
    private char letter = 97;
    private byte small;
    private boolean flag;
    private Integer boxed;
    private String text = "";
    private Mood mood = Mood.CALM;
    private Plan plan = new Wait(1);
    private final int[][] grid = new int[2][3];
    private final List<Double> recent = new ArrayList<>();
    private final Deque<String> words = new ArrayDeque<>();
    private Set<Integer> sorted;
    private final Set<Mood> moods = EnumSet.noneOf(Mood.class);
    private final TreeMap<String, Integer> reversed = new TreeMap<>(Comparator.reverseOrder());
    private final Map<Mood, List<Vec2>> places = new LinkedHashMap<>();
    private final Queue<Integer> heap = new PriorityQueue<>();

    @Override
    public void start() {
        sorted = new TreeSet<>();
    }

    @Override
    public void update(FrameInfo frame) {
        int roll = game().random().nextInt(10);
        big = big * 31 + roll;
        fraction = fraction * 0.9f + roll / 7f;
        letter = (char) (0xd800 + roll);
        small += (byte) (roll * 20);
        flag = !flag;
        boxed = roll < 3 ? null : roll;
        text = text.length() > 5 ? "" : text + roll;
        mood = Mood.values()[roll % 3];
        plan = plan instanceof Go go ? go.then() : new Go(new Vec2(roll, fraction), new Wait(roll));
        grid[roll % 2][roll % 3] += roll;
        recent.add(game().random().nextGaussian());
        words.addFirst(text);
        heap.add(roll);
        while (recent.size() > roll + 1) {
            recent.remove(0);
            words.removeLast();
            heap.remove();
        }
        if (!sorted.add(roll)) {
            sorted.remove(roll);
        }
        if (!moods.add(mood)) {
            moods.remove(mood);
        }
        reversed.merge("k" + roll, 1, Integer::sum);
        places.computeIfAbsent(mood, each -> new ArrayList<>()).add(entity().position());
        places.values().removeIf(list -> list.size() > 3);
        entity().moveBy(
                        recent.get(0) + sorted.stream().findFirst().orElse(0),
                        heap.peek() - reversed.firstEntry().getValue() % 5);
        entity().setVisible(roll != 0);
        entity().set(Text.of(text + moods));
        if (roll == 9) {
            entity().remove(Text.class);
        }
        if (friend != null && friend.exists()) {
            friend.moveBy(small / 100.0, 0);
        }
    }
}
