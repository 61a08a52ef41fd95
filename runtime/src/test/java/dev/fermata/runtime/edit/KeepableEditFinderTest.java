package dev.fermata.runtime.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeepableEditFinderTest {
    private Rig rig;

    @BeforeEach
    void open(@TempDir Path project) {
        rig = Rig.of(
                        project,
                        Rig.entity("Hero", "", "Walker", "Spinner"),
                        Rig.entity("Hat", "'parent': 'hero'"),
                        Rig.entity("Gun", "", "Gun"))
                .run("play");
    }

    @Test
    void onlyHandSetFieldsAreOfferedAndOneThatTheGameMovedIsInDoubt() {
        rig.run(
                "press right; step 5; set Hero.transform.x 50; set Hero.transform.y 1; step; set Hero.transform.y 2; set Hero.Spinner.speed 9; set Hero.Walker.held 4; step; stop");
        assertThat(offers())
                .containsExactlyInAnyOrder(
                        "Hero transform.x 0>50 GAME_CHANGED_IT",
                        "Hero transform.y 0>2 NONE",
                        "Hero Spinner.speed 180>9 NONE");
        rig.bench.playMode().pendingEdits().keep(offer -> offer.caveat() == KeepableEdit.Caveat.NONE);
        rig.run(
                "expect Hero.transform.x == 0 and Hero.transform.y == 2 and Hero.transform.rotation == 0 and Hero.Spinner.speed == 9");
        rig.run("undo; expect Hero.transform.y == 0 and Hero.Spinner.speed == 180");
    }

    @Test
    void paintOnALayerThatOnlyTheGameAddedIsNotOffered() {
        rig.bench.editable().world().set(rig.node("hat"), Components.TILES, TileLayer.of(8, 8));
        rig.run("step; tile Hat 0 0 1; set Hat.transform.x 4; stop");
        assertThat(offers()).containsExactly("Hat transform.x 0>4 NONE");
    }

    @Test
    void whatNoFileCouldHoldIsNotKept() {
        rig.edit(gesture -> gesture.write(new Address.OfPart("hero", "Spinner").field("speed"), Value.of(Double.NaN)));
        rig.run("set Hat.transform.x 4; stop keep; save");
        assertThat(rig.said(Message.Level.WARNING)).singleElement().asString().contains("not kept");
        new Rig(rig.bench.document().file()).run("play; expect Hat.transform.x == 4 and Hero.Spinner.speed == 180");
    }

    @Test
    void playHasItsOwnUndoAndUndoneEditsAreNotOffered() {
        rig.run("stop; set Hat.transform.x 3; play; undo; expect Hat.transform.x == 3");
        rig.run(
                "set Hat.transform.y 1; step 2; undo; expect Hat.transform.y == 0; destroy Hero; step; undo; expect exists(Hat); stop");
        assertThat(offers()).isEmpty();
        rig.run("undo; expect Hat.transform.x == 0");
    }

    @Test
    void additionsAndDeletionsAreOfferedWithoutWhatTheGameDidToThem() {
        rig.edit(gesture -> rig.bench.entityEdits().duplicate(gesture, List.of(rig.node("hero"))));
        rig.run("step 5; set \"Hero 2\".transform.y 8; destroy @hero; stop");
        assertThat(offers())
                .containsExactly("Hero 2 entity >added NONE", "Hat entity >added NONE", "Hero entity >deleted NONE");
        rig.run(
                "stop keep; expect not exists(Hero) and \"Hero 2\"/Hat.world.y == 8 and \"Hero 2\".transform.rotation == 0");
    }

    @Test
    void editsOfASpawnedEntityAreShownAsSuchAndItCanJoinTheScene() {
        rig.run(
                "step 14; set @spawn-3.transform.y 77; step 90; expect not exists(@spawn-3); stop keep; expect entities == 3");
        assertThat(offers()).containsExactly("Shot transform.y >added SPAWNED");
        rig.bench.playMode().pendingEdits().keep(offer -> true);
        rig.run("expect Shot/Fin.world.y == 77");
        assertThat(rig.text()).doesNotContain("spawn-", "started", "lifetime");
    }

    @Test
    void editsThatResumingGaveUpAreStillOfferedInDoubt() {
        rig.run(
                "step 5; set Hat.transform.x 1; set Hat.transform.y 1; goto 2; resume; pause; set Hat.transform.y 2; stop");
        assertThat(offers()).containsExactly("Hat transform.y 0>2 NONE", "Hat transform.x 0>1 ABANDONED");
    }

    @Test
    void offersThatWereNotAnsweredOutlastTheNextPlay() {
        rig.run("set Hat.transform.x 1; set Hat.transform.y 1; play; set Hat.transform.y 2; stop");
        assertThat(offers()).containsExactly("Hat transform.x 0>1 NONE", "Hat transform.y 0>2 NONE");
    }

    private List<String> offers() {
        return rig.bench.playMode().pendingEdits().all().stream()
                .map(offer -> offer.entity() + " " + offer.what() + " " + offer.before() + ">" + offer.after() + " "
                        + offer.caveat())
                .toList();
    }
}
