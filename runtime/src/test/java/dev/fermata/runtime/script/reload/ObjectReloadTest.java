package dev.fermata.runtime.script.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One reload changes each class in another way. Text in «old|new» differs between the two versions. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ObjectReloadTest {
    private static final String SOURCE = """
        import dev.fermata.api.*; import java.util.*; import java.util.function.*;
        public class Hero extends Script {
            «|Runnable unrelated = () -> {}; Object unnamed = new Object() {};»
            static class Base { int inherited; «int moved;|» }
            static class Stats extends Base {
                «|int moved;» int hits; int most = «10|20»; int spent = «5|6»;
                «int removed = 1;|String added = "new"; List<Integer> more = new ArrayList<>(List.of(1));»
                «int|double» widened; «int|String» retyped = «0|"text"»; «long before;|long after;»
            }
            static class Shot { int age; «|double drag = 0.5; Vec2 origin;» Shot(«|Vec2 origin») { «|this.origin = origin;» } }
            record Item(String «name|title», int count«|, double weight») { «|Item(String title, int count) { this(title, count, 1); }» }
            record Cell(int x, int y«|, int z») { «|Cell(int x, int y) { this(x, y, 0); }» }
            enum Mood { «CALM, WILD, LOST|WILD, SLEEPY, CALM»; int uses; }
            enum Weapon { SWORD(«3|4»); final int damage; Weapon(int damage) { this.damage = damage; } }
            interface State { int value(); }
            static class «Idle|Resting» implements State { public int value() { return 1; } }
            static class Config { static final Config ONE = new Config(); static int speed = «1|2», score = «0|50»; static final int[] TABLE = {1, «2|3»}; static final List<String> NAMES = List.of("a"«|, "b"»); int reads; }
            static class Former «implements State|» { public int value() { return 2; } }
            «static|» class Nested { int get() { return «0|stats.hits»; } }
            class Inner { int get() { return stats.hits; } }

            final Stats stats = new Stats();
            Stats alias;
            final List<Shot> shots = new ArrayList<>();
            final List<Item> items = new ArrayList<>();
            final Set<Cell> cells = new HashSet<>();
            final Map<Mood, Integer> byMood = new EnumMap<>(Mood.class);
            final Map<Mood, Integer> hashed = new HashMap<>();
            final Queue<Item> queue = new PriorityQueue<>(Comparator.comparing(item -> -item.count()));
            List<«Integer|String»> listed = new ArrayList<>();
            Mood mood, lost = Mood.CALM;
            State state, anonymous;
            IntSupplier lambda, reference, ambiguous;
            Supplier<Shot> factory = () -> new Shot(«|null»);
            Inner inner;
            Nested nested;
            State[] states = new State[1];
            transient «int|String» label = «1|"new"»; transient «int|double» share; «|transient» int leaving; «transient|» long joining;
            transient Stats cache;
            «|transient List<String> notes = new ArrayList<>();»
            Map<String, Object> seen = new TreeMap<>();

            public void start() {
                alias = stats;
                stats.hits = 7; stats.inherited = 8; stats.moved = 9; stats.spent = 0; stats.widened = 3; «stats.retyped = 4; stats.before = 1;|»
                shots.add(factory.get()); shots.get(0).age = 2;
                items.add(new Item("key", 1)); items.add(new Item("gem", 2)); queue.addAll(items);
                cells.add(new Cell(1, 2));
                for (Mood each : Mood.values()) { byMood.put(each, each.ordinal()); hashed.put(each, each.ordinal()); }
                mood = Mood.WILD; mood.uses = 5; «lost = Mood.LOST; listed.add(1);|»
                state = new «Idle|Resting»();
                int captured = 40;
                anonymous = new State() { int calls = 1; public int value() { return captured + calls + «0|100»; } };
                lambda = () -> captured + «1|2»;
                inner = new Inner(); reference = inner::get;
                cache = new Stats(); cache.hits = 11;
                «states[0] = new Former();|» nested = new Nested(); share = 3;
                Config.score++; Config.ONE.reads++;
                seen.put("damage", Weapon.SWORD.damage);
                subscribe(); listen();
            }
            void subscribe() { ambiguous = () -> stats.hits «|+ 0 * stats.most»; «|IntSupplier second = () -> stats.most;» }
            static final java.text.DecimalFormat DIGITS = new java.text.DecimalFormat("«00000|000»");
            final List<Supplier<String>> letters = new ArrayList<>();
            Consumer<Item> onItem;
            int stage;
            void listen() {
                «|letters.add(() -> "new");» letters.add(() -> "a"); letters.add(() -> "b");
                «|Consumer<Cell> onCell = cell -> seen.put("heard", cell.x());»
                onItem = item -> seen.put("heard", item.count() + «0|10»);
                «|game().start(() -> stage = 9);»
                game().start(() -> { stage++; dev.fermata.api.routine.Wait.frames(4); stage += 10; });
            }
            public void update(FrameInfo frame) {
                seen.put("same", alias == stats && mood == Mood.WILD);
                seen.put("calls", anonymous.value() + " " + lambda.getAsInt() + " " + reference.getAsInt() + " " + ambiguous.getAsInt());
                onItem.accept(items.get(0));
                seen.put("letters", letters.get(0).get() + letters.get(1).get() + DIGITS.format(7));
                seen.put("transients", label + " " + share);
                seen.put("cell", cells.contains(new Cell(1, 2)));
                seen.put("moods", byMood + " " + hashed.get(Mood.WILD) + " " + Mood.WILD.uses);
                seen.put("first", queue.peek().count());
                seen.put("cache", cache.hits «|+ notes.size()»);
                seen.put("damage", Weapon.SWORD.damage);
                entity().moveBy(Config.speed + stats.most, 0);
            }
        }
        """;

    private Rig rig;
    private List<String> warnings;

    @BeforeAll
    void reloadInThePast(@TempDir Path project) {
        TwoVersions code = new TwoVersions(project, "Hero", SOURCE);
        rig = Rig.of(project, Rig.entity("A", "", "Hero")).run("step 6; goto 3");
        code.reload(rig).run("retake");
        warnings = rig.said(Message.Level.WARNING);

        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A.Hero.stats.hits == 7 and A.Hero.stats.inherited == 8 and A.Hero.stats.moved == 9 and A.Hero.seen['same']",
                "A.Hero.stats.most == 20 and A.Hero.stats.spent == 0",
                "A.Hero.stats.added == 'new' and A.Hero.stats.more.size == 1",
                "A.Hero.stats.widened == 3 and A.Hero.stats.retyped == 'text' and A.Hero.listed.size == 0",
                "A.Hero.shots.0.age == 2 and A.Hero.shots.0.drag == 0.5 and A.Hero.shots.0.origin == null",
                "A.Hero.items.size == 2 and A.Hero.items.1.title == 'gem' and A.Hero.items.1.weight == 1 and A.Hero.seen['cell']",
                "A.Hero.seen['moods'] == '{WILD=1, CALM=0} 1 5' and A.Hero.lost == CALM and A.Hero.seen['damage'] == 4",
                "A.Hero.seen['calls'] == '141 42 7 7' and A.Hero.seen['first'] == 2",
                "A.Hero.seen['cache'] == 11 and A.Hero.seen['transients'] == 'new 3.0'",
                "A.Hero.state == null and A.Hero.states.0 == null",
                "Config.speed == 2 and Config.score == 1 and Config.ONE.reads == 1 and Config.TABLE.1 == 3 and Config.NAMES.size == 2",
                "A.Hero.seen['letters'] == 'ab007' and A.Hero.seen['heard'] == 11 and A.Hero.stage == 11",
                "frame == 6 and A.transform.x == 99"
            })
    void objectsAreCarriedByClassAndFieldName(String condition) {
        rig.messages.clear();
        rig.run("expect " + condition.replace('\'', '"'));
    }

    @Test
    void eachLossIsToldOnceWithItsName() {
        List<String> losses = List.of(
                "Hero.listed held a value that doesn't fit its type",
                "Stats.retyped held a value that doesn't fit its type",
                "Hero.label held a value that doesn't fit its type",
                "Hero.lost held Mood.LOST",
                "the new code lacks Mood.LOST",
                "Hero.state held an object of Idle",
                "Former no longer fits an array of State",
                "Hero.subscribe lambda IntSupplier(Hero) #1 has changed, and others like it",
                "Hero.java:8: warning: Stats.after is new and before is gone",
                "Hero.leaving is transient now",
                "Hero.joining is no longer transient",
                "Nested needs its outer object",
                "Cell.z has no value yet",
                "Shot.origin has no value yet");
        assertThat(losses).allSatisfy(loss -> assertThat(warnings).anyMatch(text -> text.contains(loss)));
        assertThat(warnings).hasSameSizeAs(losses);
    }

    @Test
    void earlierFramesShowTheOldFieldsAndGoOnWithTheNewCode() {
        rig.messages.clear();
        String end = rig.ask("get A.Hero.seen");
        rig.run("goto 2; expect A.Hero.stats.removed == 1 and A.Hero.items.0.name == \"key\" and Config.speed == 1");
        rig.run("goto 3; retake");
        assertThat(rig.ask("get A.Hero.seen")).isEqualTo(end);
    }
}
