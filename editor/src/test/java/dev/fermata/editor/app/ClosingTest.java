package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class ClosingTest extends WindowTest {
    /** Bytes. In 500 rounds, this shows a leak of 20 KB a round. */
    private static final long MOST_GROWTH = 8_000_000;

    @Test
    void aDocumentThatWasUsedLeavesNothingReachableOnceItsTabOrItsProjectIsClosed() {
        click(row("Sun"));
        click("#step");
        click("#step");
        command("Systems panel");
        for (String tab : List.of("scripts", "frame-changes", "pausepoints", "systems", "tiles", "console")) {
            click("#tab-" + tab);
        }
        type("#console-prompt", "plot Sun.transform.rotation");
        command("Keyboard shortcuts");
        keys(KeyCode.ESCAPE);
        Map<String, WeakReference<Object>> parts = fromFx(() -> Map.of(
                "document", new WeakReference<>(context().document()),
                "world", new WeakReference<>(context().document().editable().world()),
                "play", new WeakReference<>(context().playMode().current().orElseThrow()),
                "selection", new WeakReference<>(context().selection()),
                "subscriptions", new WeakReference<>(context().updates()),
                "controls", new WeakReference<>(window.workspace().center())));

        replaceWithAnotherTab();
        assertUnreachable(parts);

        Map<String, WeakReference<Object>> project =
                fromFx(() -> Map.of("project", new WeakReference<>(context().project())));
        SafeFile.write(home.resolve("next/first.scene.json"), "{\"format\": 1, \"entities\": []}");
        onFx(() -> window.open(home.resolve("next")));
        pulse(1);
        assertThat(shown("#more-entity", Node.class))
                .as("an entity's menu, before the first refresh")
                .isEmpty();
        pulse(2);
        assertUnreachable(project);
    }

    @Test
    void aClosedDocumentNoLongerFollowsTheSettingsOrKeepsItsPlay() {
        click("#step");
        FeatureContext closed = context();
        List<String> heard = new ArrayList<>();
        onFx(() -> closed.updates().listen(closed.settings().changed(), () -> heard.add("settings")));

        replaceWithAnotherTab();
        heard.clear();
        onFx(() -> context().settings().gridSize().set(8));

        assertThat(heard).isEmpty();
        assertThat(closed.playMode().current()).isEmpty();
    }

    /** A round takes a second, so this runs only with {@code -Dfermata.rounds=N}. */
    @Test
    @EnabledIfSystemProperty(named = "fermata.rounds", matches = ".*")
    void roundsOfOpeningPlayingReloadingAndClosingLeaveNothingBehind() throws JMException {
        int rounds = Integer.getInteger("fermata.rounds");
        List<Path> games = List.of(writeGame("even"), writeGame("odd"));
        Map<String, WeakReference<Object>> parts = new HashMap<>();
        long warmBytes = 0;
        int warmThreads = 0;
        for (int round = 0; round < rounds; round++) {
            playAndReload(games.get(round % 2), round, parts);
            if (round == rounds / 5) {
                warmBytes = usedBytes();
                warmThreads = Thread.activeCount();
            }
        }
        assertThat(usedBytes() - warmBytes).as("the heap's growth").isLessThan(MOST_GROWTH);
        assertThat(Thread.activeCount() - warmThreads).as("new threads").isLessThan(4);

        onFx(() -> window.open(project));
        pulse(1);
        pulse(2);
        assertUnreachable(parts);
    }

    /** A project that uses a font, music, particles and a path. */
    private Path writeGame(String name) {
        Path game = home.resolve(name);
        Folders.copy(samples().resolve("adventure/fonts/ember.ttf"), game.resolve("ember.ttf"));
        Folders.copy(samples().resolve("adventure/music/shrine.ogg"), game.resolve("shrine.ogg"));
        SafeFile.write(game.resolve("first.scene.json"), """
                {"format": 1, "entities": [
                  {"id": "a", "name": "A", "text": {"font": "ember.ttf"}, "sound": {"file": "shrine.ogg"}, "emitter": {},
                   "path": {}, "pathFollower": {}, "scripts": [{"class": "Turner"}]},
                  {"id": "b", "name": "B", "mover": {}, "collider": {}, "shape": {}, "button": {}}]}""");
        writeTurner(game, -1);
        return game;
    }

    private static void writeTurner(Path game, int degrees) {
        SafeFile.write(game.resolve("scripts/Turner.java"), """
                import dev.fermata.api.*;
                import dev.fermata.api.motion.*;
                import dev.fermata.api.routine.*;
                public class Turner extends Script {
                    public record Turn(int degrees) {}
                    public final java.util.List<Turn> turns = new java.util.ArrayList<>();
                    public void start() {
                        entity().tween("transform.scaleX", 2, 9, Ease.LINEAR);
                        game().start(() -> Wait.until(turns::isEmpty));
                        game().start(() -> Wait.seconds(9));
                    }
                    public void update(FrameInfo frame) { turns.add(new Turn(%d)); }
                }""".formatted(degrees));
    }

    /** Opening the game closes the one before it, in the midst of its play. */
    private void playAndReload(Path game, int round, Map<String, WeakReference<Object>> parts) {
        onFx(() -> window.open(game));
        pulse(1);
        pulse(2);
        onFx(() -> context().selection().set("a"));
        runAction(PlayActions.PLAY_OR_STOP);
        pulse(3);
        Supplier<Object> loader = () -> context().world().schema().classes().probes();
        Object first = fromFx(loader::get);

        writeTurner(game, round);
        onFx(() -> context().project().refresh());
        pulse(3);
        Object second = fromFx(loader::get);

        assertThat(second).isNotSameAs(first);
        expect("frame > 3 and A.Turner.turns.0.degrees < " + round);
        parts.put("first classes " + round, new WeakReference<>(first));
        parts.put("reloaded classes " + round, new WeakReference<>(second));
        parts.put("project " + round, new WeakReference<>(fromFx(() -> context().project())));
    }

    /** The least of several counts. The JVM skips a collection while native code draws, and garbage is then counted. */
    private long usedBytes() throws JMException {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 5; i++) {
            System.gc();
            onFx(() -> stage.getScene().snapshot(null));
            least = Math.min(least, countBytes());
        }
        return least;
    }

    /** Without arrays of pixels, since JavaFX keeps unused textures in a pool until it needs the room. */
    private static long countBytes() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        return histogram
                .lines()
                .map(line -> line.trim().split(" +"))
                .filter(columns -> columns[0].endsWith(":") && !columns[3].equals("[I"))
                .mapToLong(columns -> Long.parseLong(columns[2]))
                .sum();
    }

    private void assertUnreachable(Map<String, WeakReference<Object>> parts) {
        // JavaFX remembers the nodes under the mouse until it moves.
        click(at(0, 0));
        for (int i = 0; i < 20 && parts.values().stream().anyMatch(part -> part.get() != null); i++) {
            onFx(() -> stage.getScene().snapshot(null));
            System.gc();
        }

        assertThat(parts.keySet())
                .filteredOn(name -> parts.get(name).get() != null)
                .isEmpty();
    }

    private void replaceWithAnotherTab() {
        Path other = project.resolve("other.scene.json");
        SafeFile.write(other, "{\"format\": 1, \"entities\": []}");
        onFx(() -> window.open(other));
        pulse(1);
        pulse(2);
        assertThat(fromFx(() -> context().document().file())).isEqualTo(other);
        shortcut(KeyCode.PAGE_UP);
        shortcut(KeyCode.W);
        assertThat(fromFx(() -> context().documents().all()))
                .map(Document::file)
                .containsExactly(other);
    }
}
