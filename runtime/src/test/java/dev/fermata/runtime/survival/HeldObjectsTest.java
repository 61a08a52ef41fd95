package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that hold the engine's objects, transient ones, and what can't be rewound. */
class HeldObjectsTest {
    @TempDir
    Path project;

    @Test
    void everyTypeOfTheApiComesThroughEveryDoor() {
        Rig.script(project, "Holder", """
                List<Object> all;
                Map<Object, Integer> numbers = new HashMap<>();
                Entity other; Tiles tiles; GameTimer timer; Game held; Input keys; Physics physics; FrameInfo first;
                java.util.random.RandomGenerator random;
                dev.fermata.api.storage.Storage storage;
                dev.fermata.api.routine.Routine routine;
                Animation animation; List<Clip> clips; Hit hit; int sum;
                public void update(FrameInfo frame) {
                    int f = (int) frame.number();
                    if (f == 1) {
                        other = game().find("Map").orElseThrow();
                        tiles = other.tiles(); timer = game().timer(0.5); held = game(); keys = input(); first = frame;
                        physics = game().physics(); random = game().random(); storage = game().storage();
                        routine = game().start(() -> dev.fermata.api.routine.Wait.frames(30));
                        hit = new Hit(other, Vec2.ZERO, Vec2.ZERO);
                        animation = Animation.of(List.of(Clip.of("walk", List.of(new Rect(0, 0, 1, 1)))));
                        clips = animation.clips();
                        all = List.of(other, tiles, timer, held, keys, physics, random, storage, routine, hit, animation, first, this,
                                new Cell(1, 2), Tile.of("a", 1), Color.WHITE, Shape.circle(2), Shape.Kind.CIRCLE, Phase.SCRIPTS,
                                Priority.NORMAL, entity().get(Transform.class), Shape.class,
                                game().audio(), game().buttons(), game().window());
                        all.forEach(each -> numbers.put(each, numbers.size()));
                    }
                    storage.put("frame", "" + f);
                    sum = Objects.hash(sum, all.stream().map(numbers::get).toList(), all.hashCode(), all.get(0) == other,
                            other == held.find("Map").orElseThrow(), all.get(1) == tiles, all.get(2) == timer, all.get(9) == hit,
                            tiles.cellAt(new Vec2(f, 99)), timer.remaining(), keys.held("left"), random.nextInt(), first.number(),
                            physics.overlapping(Vec2.ZERO, 1), storage.get("frame"), clips.size(), hit.other().name(), all.toString());
                    entity().setPosition(Math.floorMod(sum, 9973), 0);
                }""");
        Rig rig = Rig.of(project, Rig.entity("Map", "'tiles': {}"), Rig.entity("A", "", "Holder"));
        new Doors(rig, 50, "A").check(new SplittableRandom(1));
    }

    @Test
    void aDestroyedScriptStaysOneObjectAndTransientFieldsComeBack() {
        Rig.script(project, "Victim", """
                int age;
                transient List<Integer> table;
                public void start() { table = new ArrayList<>(List.of(3, 5, 7)); }
                public void update(FrameInfo frame) { if ((age += table.get(age % 3)) > 120) entity().destroy(); }""");
        Rig.script(project, "Mourner", """
                Victim victim;
                Set<Script> known = new HashSet<>();
                transient Victim cached;
                public void start() { known.add(cached = victim = game().find("V").orElseThrow().script(Victim.class).orElseThrow()); }
                public void update(FrameInfo frame) {
                    victim.age++;
                    boolean same = cached == victim && known.contains(victim);
                    entity().setPosition(same ? victim.age + victim.table.size() + (victim.entity().exists() ? 0 : 1000) : -1, 0);
                }""");
        Rig rig = Rig.of(project, Rig.entity("V", "", "Victim"), Rig.entity("A", "", "Mourner"));
        new Doors(rig, 50, "A").check(new SplittableRandom(2));
        rig.run("expect A.transform.x > 1000");
    }

    @Test
    void spawnedEntitiesKeepTheirIdentityAndTheirScriptsCountInStatics() {
        Rig.script(project, "Spark", """
                static int made;
                static final List<Spark> ALL = new ArrayList<>();
                final int number = ++made + new Random().nextInt(99);
                { ALL.add(this); }
                public void start() { entity().destroyAfter(0.1); }""");
        Rig.script(project, "Forge", """
                List<Entity> sparks = new ArrayList<>();
                Map<Entity, Integer> born = new IdentityHashMap<>();
                public void update(FrameInfo frame) {
                    sparks.add(game().spawn("spark.prefab.json", 0, 0));
                    born.put(sparks.get(sparks.size() - 1), Spark.made);
                    int same = (int) Spark.ALL.stream().filter(spark -> sparks.stream().anyMatch(each -> each == spark.entity())).count();
                    int sum = sparks.stream().mapToInt(born::get).sum() + Spark.ALL.stream().mapToInt(spark -> spark.number).sum();
                    entity().setPosition(same == Spark.ALL.size() ? sum : -1, 0);
                }""");
        SafeFile.write(
                project.resolve("spark.prefab.json"),
                ("{'format': 1, 'entities': [" + Rig.entity("Spark", "", "Spark") + "]}").replace('\'', '"'));
        Rig rig = Rig.of(project, Rig.entity("A", "", "Forge"));
        new Doors(rig, 40, "A").check(new SplittableRandom(4));
        rig.run("expect A.transform.x > 0");
    }

    @Test
    void whatCannotBeRewoundGetsOneWarningEach() {
        Rig.script(project, "Outside", """
                Thread worker = new Thread(() -> {});
                java.util.concurrent.ExecutorService pool;
                List<Object> tools = List.of(1, new StringJoiner(","));
                java.io.InputStream file; long began; int frames;
                public void start() {
                    worker.start();
                    pool = java.util.concurrent.Executors.newSingleThreadExecutor();
                    began = System.nanoTime();
                    try (var in = new java.io.FileInputStream(System.getProperty("java.home") + "/release")) { file = in; }
                    catch (java.io.IOException failure) { throw new IllegalStateException(failure); }
                }
                public void update(FrameInfo frame) { frames++; }""");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Outside"))
                .run("play; step 20; goto 5; resume; pause; step 5; expect A.Outside.frames == 10");
        assertThat(Stream.concat(
                                rig.bench.scriptProblems().stream().map(rig::show),
                                rig.said(Message.Level.WARNING).stream())
                        .distinct())
                .map(text -> text.replaceFirst(".*warning: (frame \\d+: )?(\\S+).*", "$2"))
                .containsExactlyInAnyOrder(
                        "System.nanoTime()",
                        "A.Outside.worker",
                        "A.Outside.pool",
                        "A.Outside.tools.1",
                        "A.Outside.file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new HashSet<>()", "new TreeSet<>(Comparator.comparing(point -> point.x))"})
    void aKeyThatChangesInsideItsSetGetsAWarningAtARewind(String set) {
        Rig.script(project, "Mover", """
                java.awt.Point moving = new java.awt.Point();
                Set<java.awt.Point> points = %s;
                public void start() { points.addAll(List.of(moving, new java.awt.Point(3, 1))); }
                public void update(FrameInfo frame) { moving.x++; }""".formatted(set));
        Rig rig = Rig.of(project, Rig.entity("A", "", "Mover")).run("play; step 20; goto 10; resume; pause; step");
        assertThat(rig.said(Message.Level.WARNING))
                .singleElement()
                .asString()
                .contains("A.Mover.points has a key that changed");
    }

    @Test
    void aChainOfAHundredThousandRecordsComesThroughEveryDoor() {
        Rig.script(project, "Chain", """
                record Link(int value, Link rest) {}
                Link head;
                public void update(FrameInfo frame) {
                    for (int i = 0; i < (frame.number() == 2 ? 100_000 : 1); i++) head = new Link(i, head);
                    int length = 0;
                    for (Link at = head; at != null; at = at.rest()) length++;
                    entity().setPosition(length, 0);
                }""");
        new Doors(Rig.of(project, Rig.entity("A", "", "Chain")), 20, "A").check(new SplittableRandom(3));
    }

    @Test
    void aListThatGrowsWithoutEndFailsWithItsPathAndTheLimit() {
        Rig.script(project, "Hoard", """
                List<Integer> items = new ArrayList<>(List.of(1));
                public void update(FrameInfo frame) { items.addAll(Collections.nCopies(items.size() * 63, 1)); }""");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Hoard")).run("play; step 4");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .contains("limit of 256 MB", "A.Hoard.items");
        rig.run("goto 1; resume; pause; step");
        assertThat(rig.said(Message.Level.ERROR)).hasSize(1);
    }

    @Test
    void aGhostThatMissesAnObjectWhichCannotBeRewoundNamesIt() {
        Rig.script(project, "Outside", """
                StringJoiner words = new StringJoiner(",");
                public void update(FrameInfo frame) { words.add("a"); }""");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Outside")).run("play; step 2; ghost A");
        assertThat(rig.messages)
                .anyMatch(message -> message.text().endsWith("can't be rewound: java.util.StringJoiner"));
    }
}
