package dev.fermata.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ObjectTreeModelTest extends ViewModelTest {
    /** The routine waits in line 22, called from line 17. */
    private static final String SCRIPT = """
            import dev.fermata.api.*;
            import dev.fermata.api.routine.Wait;
            import java.util.*;
            public class Spinner extends Script {
                static class Link { int laps; Link next = this; }
                static int made;
                public double speed = 180;
                public Map<String, Integer> stock = new LinkedHashMap<>(Map.of("a.b", 1));
                private final Link link = new Link();
                private final Map<String, Integer> items = new LinkedHashMap<>(Map.of("key", 3));
                private final Set<String> seen = new HashSet<>(Set.of("door"));
                private final int[] cells = new int[100_000];
                private Object state = 1; private final int most = 5;
                public void start() {
                    made++;
                    game().start(() -> {
                        rest(50);
                    });
                }
                private void rest(int seconds) {
                    int turns = 4, line = 9;
                    Wait.seconds(seconds);
                    speed = turns;
                }
                public void update(FrameInfo frame) {
                    speed++;
                    state = ++link.laps < 5 ? state : "text";
                }
            }
            """;

    private InspectorModel model;

    @BeforeEach
    void play() {
        SafeFile.write(spinner, SCRIPT);
        run("reload");
        model = new InspectorModel(playMode, selection, edits, updates);
        select("sun");
        run("step 2");
    }

    @Test
    void itListsWhatASceneDoesNotHoldAndOnlyInAPlay() {
        assertThat(labels()).containsExactly("link", "items", "seen", "cells", "state", "most", "routines", "static");
        assertThat(tree().summary(row("items"))).isEqualTo("1 entry");
        assertThat(tree().summary(row("link"))).isEqualTo("Link: 2");

        run("stop");
        assertThat(section().objects()).isEmpty();
    }

    @Test
    void aPublicFieldIsLiveThroughStepsAndRewinds() {
        InspectedField speed = section().rows().get(0).first();
        assertThat(speed.values()).containsExactly(Value.of(182));
        assertThat(speed.changedInFrame(model.baseline())).isTrue();

        run("back");
        assertThat(speed.values()).containsExactly(Value.of(181));
    }

    @Test
    void aDuplicateStartsWithThePublicFieldsAsTheyAreNow() {
        edits.perform("Duplicate", gesture -> world.entityEdits().duplicate(gesture, List.of(entity("sun"))));

        expect("\"Sun 2\".Spinner.speed == 182");
    }

    @Test
    void anEditOfAnObjectAloneRefreshesTheInspector() {
        AtomicInteger changes = count(model.changed());
        pulse();
        assertThat(changes).hasValue(0);

        run("set Sun.Spinner.link.laps 40");
        assertThat(changes).hasValue(1);
    }

    @Test
    void aCycleUnfoldsOneLevelAtATimeAndStaysUnfolded() {
        unfold("link");
        unfold("next");
        run("step 3; back 2");

        assertThat(labels()).startsWith("link", "laps", "next", "laps", "next", "items");
        assertThat(row("laps").at().value()).isEqualTo(Value.of(3));
        assertThat(row("laps").changed()).isTrue();
        assertThat(row("items").changed()).isFalse();
    }

    @Test
    void aHugeArrayUnfoldsInRanges() {
        unfold("cells");
        unfold("90000–99999");
        unfold("99900–99999");

        assertThat(labels()).hasSize(8 + 10 + 100 + 100);
        tree().binding(row("99999")).set(Value.of(7));
        expect("Sun.Spinner.cells[99999] == 7");
    }

    @Test
    void aScrubOfALeafIsOneStepOfUndo() {
        unfold("items");
        ValueBinding key = tree().binding(row("[key]"));
        key.beginScrub();
        key.set(Value.of(4));
        key.set(Value.of(5));
        key.endScrub(true);
        expect("Sun.Spinner.items[\"key\"] == 5");

        run("undo");
        expect("Sun.Spinner.items[\"key\"] == 3");
    }

    @Test
    void aMisfitAConstantAndAnElementOfASetAreNotWritten() {
        unfold("link");
        unfold("seen");
        tree().binding(row("laps")).set(Value.of("many"));

        assertThat(messages).last().extracting(Message::text).asString().contains("Sun.Spinner.link.laps");
        expect("Sun.Spinner.link.laps == 2");
        assertThat(row("most").editedType()).isEmpty();
        assertThat(row("0").editedType()).isEmpty();
        assertThat(tree().summary(row("0"))).isEqualTo("door");
    }

    @Test
    void anEntryOfAPublicMapCanBeKeptAtStop() {
        ObjectTreeModel stock = section().contentsOf(section().rows().get(1)).orElseThrow();
        stock.toggleFold(stock.rows(model.baseline()).get(0).key());
        stock.binding(stock.rows(model.baseline()).get(1)).set(Value.of(9));

        run("stop keep");
        expect("Sun.Spinner.stock[\"a.b\"] == 9");
    }

    @Test
    void aRoutineShowsItsLineItsLocalsAndItsCaller() {
        unfold("routines");
        unfold("0");

        assertThat(labels()).endsWith("routines", "0", "seconds", "turns", "line", "caller", "until", "static");
        assertThat(tree().summary(row("until"))).matches("49\\.9\\d s left");
        assertThat(tree().line(row("0"))).contains(new SourceLine(spinner, 22));
        assertThat(tree().line(row("caller"))).contains(new SourceLine(spinner, 17));
        assertThat(row("line").hasPath()).isFalse();
        assertThat(tree().summary(row("line"))).isEqualTo("9");
        tree().binding(row("turns")).set(Value.of(6));
        expect("Sun.Spinner.routines[0].turns == 6");
    }

    @Test
    void staticFieldsShowWithTheSceneAndHavePaths() {
        select();
        ObjectTreeModel statics = model.statics().orElseThrow();
        statics.toggleFold(statics.rows(model.baseline()).get(0).key());
        List<ObjectRow> rows = statics.rows(model.baseline());

        assertThat(rows).extracting(ObjectRow::label).containsExactly("Spinner", "made");
        assertThat(statics.path(rows.get(1))).hasToString("Spinner.made");
        statics.binding(rows.get(1)).set(Value.of(8));
        expect("Spinner.made == 8");
    }

    @Test
    void aNestedRowsCommandsReachTheDebugger() {
        unfold("link");
        ObjectRow laps = row("laps");
        choose(
                new FieldCommands(playMode, navigation, reporter)
                        .of(tree().path(laps), laps.at().value()),
                "Pause when this changes");

        run("step 10");
        expect("Sun.Spinner.link.laps == 3");
    }

    private SectionModel section() {
        return model.sections().get(model.sections().size() - 1);
    }

    private ObjectTreeModel tree() {
        return section().objects().orElseThrow();
    }

    private List<String> labels() {
        return tree().rows(model.baseline()).stream().map(ObjectRow::label).toList();
    }

    private ObjectRow row(String label) {
        return tree().rows(model.baseline()).stream()
                .filter(row -> row.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private void unfold(String label) {
        model.toggleFold(tree(), row(label).key());
    }
}
