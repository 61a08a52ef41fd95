package dev.fermata.runtime.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.Components;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for any sequence of edits. The seed is in each test's name. */
class EditPropertiesTest {
    @TempDir
    Path project;

    static LongStream seeds() {
        return LongStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void undoGivesEachEarlierFileByteForByteAndRedoEachLaterOne(long seed) {
        Rig rig = open();
        RandomEdits edits = new RandomEdits(rig.bench, seed);
        EditLog log = rig.bench.editable().edits();
        Map<Optional<Edit>, String> texts = new HashMap<>(Map.of(log.latest(), rig.text()));
        for (int i = 0; i < 150; i++) {
            edits.next();
            texts.put(log.latest(), rig.text());
        }
        while (log.undo()) {
            assertThat(rig.text()).isEqualTo(texts.get(log.latest()));
        }
        assertThat(rig.bench.document().isUnsaved()).isFalse();
        while (log.redo()) {
            assertThat(rig.text()).isEqualTo(texts.get(log.latest()));
        }
        assertThat(rig.messages).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void savingThenLoadingIsTheIdentity(long seed) {
        Rig rig = open();
        RandomEdits edits = new RandomEdits(rig.bench, seed);
        IntStream.range(0, 150).forEach(i -> edits.next());
        Rig loaded = new Rig(rig.run("save").bench.document().file());
        assertThat(loaded.text()).isEqualTo(rig.text());
        assertThat(loaded.ask("play; step 3; checksum")).isEqualTo(rig.ask("play; step 3; checksum"));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void editsMadeInPauseAndKeptGiveTheSceneThatWasOnScreen(long seed) {
        Rig rig = open();
        String authored = rig.text();
        rig.run("play");
        RandomEdits edits = new RandomEdits(rig.bench, seed);
        IntStream.range(0, 60).forEach(i -> edits.next());
        List<Object> shown = outline(rig);
        assertThat(rig.text()).as("play leaves the authored scene alone").isEqualTo(authored);
        rig.run("stop keep");
        assertThat(outline(rig)).isEqualTo(shown);
        assertThat(rig.run("undo").text()).isEqualTo(authored);
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    /** Everything but the order of an entity's scripts, which a removal and an addition of one class don't show in. */
    private static List<Object> outline(Rig rig) {
        return rig.bench.editable().world().snapshot().entities().stream()
                .<Object>map(entity -> List.of(
                        entity.with(Components.SCRIPTS, null).with(Components.TREE_POSITION, null),
                        entity.treePosition().parent(),
                        Set.copyOf(entity.scripts().entries())))
                .toList();
    }

    private Rig open() {
        return Rig.of(
                project,
                Rig.entity("A", "", "Spinner"),
                Rig.entity("B", "'parent': 'a', 'odd': 1"),
                Rig.entity("C", "'shape': {}"));
    }
}
