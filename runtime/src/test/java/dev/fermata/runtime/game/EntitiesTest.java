package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Entity;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntitiesTest {
    @TempDir
    Path project;

    @Test
    void aNewParentLeavesAnEntityWhereItIsAndGivesItItsPauseMode() {
        Rig rig = Rig.of(
                        project,
                        Rig.entity("Ship", "'transform': {'x': 100, 'rotation': 90, 'scaleX': 2, 'scaleY': 2}"),
                        Rig.entity("Arm", "'parent': 'ship'"),
                        Rig.entity("Menu", "'pauseMode': 'always'"))
                .run("step");
        Entity ship = rig.game().find("Ship").orElseThrow();
        Entity arm = ship.child("Arm").orElseThrow();
        Entity hand = rig.game().create("Hand", 100, 20);
        PauseModes modes = new PauseModes(rig.bench.editable().world());
        assertThat(modes.of(rig.node(hand.id()))).isEqualTo(PauseMode.PAUSABLE);
        hand.setParent(arm);
        assertThat(hand.position()).isEqualTo(new Vec2(10, 0));
        assertThat(hand.worldPosition()).isEqualTo(new Vec2(100, 20));
        assertThat(ship.child("Hand")).contains(hand);
        assertThat(hand.child("Hand")).isEmpty();
        assertThatThrownBy(() -> ship.setParent(hand)).hasMessageContaining("Ship can't go inside itself");
        assertThat(modes.revision()).as("no mode has changed").isZero();
        ship.setParent(rig.game().find("Menu").orElseThrow());
        assertThat(modes.of(rig.node(hand.id()))).isEqualTo(PauseMode.ALWAYS);
        hand.detach();
        assertThat(hand.parent()).isEmpty();
        assertThat(hand.get(Transform.class)).isEqualTo(Transform.at(100, 20));
    }

    @Test
    void scriptsAreFoundByInterfaceAndHearOfRemovals() {
        SafeFile.write(project.resolve("scripts/Log.java"), """
                import dev.fermata.api.*; import dev.fermata.api.entity.*;
                public class Log extends GameSystem implements RemovalListener {
                    String text = ""; int found;
                    public void onRemoval(Entity entity, Cause cause) { text += entity.name() + " "; }
                    public void update(FrameInfo frame) {
                        if (frame.number() == 1) game().create("New", 0, 0).addScript(Loud.class).word = "new";
                        if (frame.number() == 3) game().find("A").get().destroy();
                        if (frame.number() == 5) game().loadScene(game().scene());
                        found = game().scripts(RemovalListener.class).size();
                    }
                    public static class Loud extends Script implements RemovalListener {
                        public String word = "hi";
                        public void onRemoval(Entity entity, Cause cause) {
                            game().system(Log.class).text += word + ":" + cause + ":" + entity.children().size() + " ";
                            if (entity.name().equals("A")) game().find("C").get().destroy();
                        }
                    }
                }""");
        Rig rig = Rig.of(
                project,
                Rig.entity("A", "", "Log.Loud"),
                Rig.entity("B", "'parent': 'a', 'pauseMode': 'whenPaused'", "Log.Loud"),
                Rig.entity("C", ""),
                Rig.entity("D", "'persistent': {}", "Log.Loud"));
        rig.run("step 3; expect scene.Log.found == 4 and not exists(C); step; expect scene.Log.found == 2");
        rig.run("back 2; retake; expect scene.Log.found == 2; step");
        assertThat(rig.ask("get scene.Log.text")).isEqualTo("hi:DESTROYED:1 A B C new:SCENE_LOADED:0 New ");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }

    @Test
    void aPersistentEntityStandsInForItsTwinAndOutlastsAnUnrelatedOneWithItsId() {
        SafeFile.write(project.resolve("second.scene.json"), """
                {"format": 1, "entities": [
                  {"id": "hero", "name": "Rock"},
                  {"id": "h2", "name": "Hero", "persistent": {}},
                  {"id": "hat2", "name": "Hat", "parent": "h2"},
                  {"id": "eye", "name": "Eye", "camera": {"follow": "hat2"}}]}""");
        Rig rig = Rig.of(
                        project,
                        Rig.entity("Group", "'transform': {'x': 50}"),
                        Rig.entity("Hero", "'parent': 'group', 'persistent': {}, 'transform': {'x': 5}", "Spinner"),
                        Rig.entity("Hat", "'parent': 'hero'"))
                .run("play; set Hero.Spinner.speed 60; step");
        rig.game().loadScene("second.scene.json");
        rig.run("step 2; expect entities == 4 and Hero.transform.x == 55 and Hero.transform.rotation ~ 3");
        assertThat(rig.node("").children()).extracting(EntityNode::label).containsExactly("Rock", "Hero", "Eye");
        assertThat(rig.node("eye").getOrInitial(ViewFeature.CAMERA).follow()).isEqualTo("hat");
        rig.game().loadScene("test.scene.json");
        rig.run("step; expect entities == 3 and Group/Hero.transform.x == 5 and Hero.Spinner.speed == 60");
        rig.run("goto 2; expect exists(Rock); goto 0; expect not exists(Rock) and Hero.transform.x == 5");
        assertThat(rig.text()).contains("\"persistent\": {}");
    }
}
