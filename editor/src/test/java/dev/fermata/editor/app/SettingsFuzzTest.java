package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Opens the editor on settings in which some values are odd. It runs only with {@code -Dfermata.launches=N}, and
 * {@code -Dfermata.seed=N} starts at that seed.
 */
@EnabledIfSystemProperty(named = "fermata.launches", matches = ".*")
class SettingsFuzzTest extends WindowTest {
    private static final List<Value> NUMBERS = DoubleStream.of(0, -1, 0.02, 1e-320, 1e8, 1e308, -1e308)
            .mapToObj(Value::of)
            .toList();
    private static final List<Value> TEXTS = Stream.of(
                    "", ".", "a\0b", "documents", "Inspector", "Ctrl+", "Shift", "+", "scripts", "test.scene.json")
            .map(Value::of)
            .toList();
    private static final List<Value> OTHERS =
            List.of(Value.NONE, Value.of(true), Value.of(false), Value.Items.EMPTY, Fields.EMPTY);

    @Test
    void theEditorOpensOnAnySettings() {
        Value usual = usualSettings();
        long first = Long.getLong("fermata.seed", 0);
        for (long seed = first; seed < first + Integer.getInteger("fermata.launches"); seed++) {
            onFx(() -> stage.close());
            String text = JsonWriter.line(mutated(usual, new SplittableRandom(seed)));
            SafeFile.write(home.resolve("settings/settings.json"), text);
            launch();
            onFx(() -> context().settings().showGrid().set(true));
            pulse(2);
            assertThat(fromFx(() -> stage.getScene().snapshot(null).getWidth())).isPositive();
            assertThat(home.resolve("state/errors.log"))
                    .as("after seed %d, with %s", seed, text)
                    .doesNotExist();
        }
    }

    /** They have a floating panel, a second tab, a pausepoint and changed keys. */
    private Value usualSettings() {
        rightClick("#tab-assets");
        choose("Float");
        SafeFile.write(project.resolve("other.scene.json"), "{\"format\": 1, \"entities\": []}");
        onFx(() -> Console.inWindow(context().playMode()).run("pausepoint Spinner.java:5; pausewhen frame > 3"));
        onFx(() -> window.open(project.resolve("other.scene.json")));
        pulse(2);
        pulse(2);
        onFx(() -> context().settings().save());
        return AnyType.fieldsOf(
                        TextFile.json(home.resolve("settings/settings.json")).parse())
                .withAll(AnyType.fieldsOf(new JsonText("""
                        {"keys": {"save": ["F2", "Ctrl+K"], "undo": []}, "gridSize": 8, "gridOpacity": 0.2,
                         "windowWidth": 1200, "windowHeight": 800, "scriptsHeight": 300, "interfaceScale": 100}""", null).parse()));
    }

    /** Most changes keep the type, since one wrong type drops a whole layout. */
    private static Value mutated(Value value, RandomGenerator random) {
        if (random.nextInt(200) == 0) {
            return pick(OTHERS, random);
        }
        if (value instanceof Fields fields) {
            return fields.map((name, inner) -> mutated(inner, random));
        }
        if (value instanceof Value.Items list) {
            return Value.Items.of(list.items().stream().map(item -> mutated(item, random)));
        }
        if (random.nextInt(6) > 0) {
            return value;
        }
        return pick(value instanceof Value.Num ? NUMBERS : value instanceof Value.Str ? TEXTS : OTHERS, random);
    }

    private static Value pick(List<Value> values, RandomGenerator random) {
        return values.get(random.nextInt(values.size()));
    }
}
