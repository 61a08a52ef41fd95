package dev.fermata.runtime.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.assets.AssetMoves;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NestedPrefabsTest {
    @TempDir
    Path project;

    private Train train;
    private Rig rig;

    @BeforeEach
    void makeTrain() {
        train = new Train(project);
        rig = train.rig;
    }

    @Test
    void aChangeToTheInnerPrefabReachesEveryLevelAndOverridesStay() {
        rig.run("set Cart/Front.shape.radius 3; save");
        train.change(Train.WHEEL, wheel -> {
            wheel.run("set Wheel.shape.radius 40; set Hub.transform.x 2");
            wheel.edit(gesture -> wheel.bench
                    .entityEdits()
                    .insert(gesture, List.of(EntityData.named("new", "Bell")), wheel.node("")));
        });
        Rig reopened = Train.open(rig.bench.document().file());
        for (Rig each : List.of(rig, reopened)) {
            each.run("expect Cart/Front.shape.radius == 3 and Cart/Back.shape.radius == 20");
            each.run("expect Red/Front.shape.radius == 8 and Red/Back/Hub.transform.x == 2 and exists(Red/Back/Bell)");
        }
        assertThat(reopened.text()).isEqualTo(rig.text());
        Train.open(project.resolve(Train.CART)).run("expect Front.shape.radius == 40 and exists(Back/Bell)");

        // Saving the outer files stores the new members, which must stay the same ones.
        String before = rig.text();
        train.change(Train.CART, cart -> {});
        train.change(Train.RED, red -> {});
        assertThat(rig.text()).isEqualTo(before);
    }

    @Test
    void aVariantFollowsItsBaseAndNotTheOtherWayRound() {
        train.change(
                Train.CART, cart -> cart.run("set Cart.shape.width 70; set Cart.shape.fill #00ff00; destroy Back"));
        train.change(Train.RED, red -> red.run("set Red.shape.height 5"));
        rig.run("expect Red.shape.width == 70 and not exists(Red/Back) and Red.shape.height == 5");
        rig.run("expect Red.shape.fill == \"#ff0000\" and Cart.shape.height == 32");
        assertThat(rig.bench
                        .prefabs()
                        .read(Train.RED)
                        .root()
                        .getOrInitial(Components.PREFAB)
                        .file())
                .isEqualTo(Train.CART);
    }

    @Test
    void aNewVariantOfAVariantIsLikeItAndFollowsBoth() {
        train.prefabs().createVariant(Train.RED, "Fast.prefab.json", "Fast");
        train.place("Fast.prefab.json", "Fast", rig.node(""));
        train.change(Train.CART, cart -> cart.run("set Cart.shape.width 70"));
        rig.run("expect Fast.shape.width == 70 and Fast/Front.shape.radius == 8");
    }

    @Test
    void aNewChildOfADeletedMemberGoesToNoOtherInstance() {
        train.place(Train.WHEEL, "Bare", rig.node(""));
        rig.run("destroy Bare/Hub");
        train.change(
                Train.WHEEL,
                wheel -> wheel.edit(gesture -> wheel.bench
                        .entityEdits()
                        .insert(gesture, List.of(EntityData.named("new", "Nut")), wheel.node("hub"))));
        assertThat(rig.node("hub").children()).hasSize(1);
    }

    @Test
    void nestingOutlastsAMoveOfTheInnerFile() {
        String moved = "parts/Tyre.prefab.json";
        new AssetMoves(
                        rig.bench.openProject(),
                        rig.bench.document().tasks(),
                        rig.bench.playMode().activeWorld()::undoLog,
                        () -> {})
                .move(new Relocation(Map.of(Train.WHEEL, moved)), false);
        rig.bench.document().tasks().pulse();
        train.change(moved, wheel -> wheel.run("set Hub.transform.x 2"));
        rig.run("expect Red/Back/Hub.transform.x == 2 and Red/Back.shape.radius == 20");
        assertThat(train.text(Train.RED) + rig.text()).doesNotContain(Train.WHEEL);
    }

    @Test
    void eachNestedInstanceRefersToItsOwnMembers() {
        train.place(Train.RED, "Other", rig.node(""));
        assertThat(rig.ask("get Other/Back.properties.hub"))
                .isEqualTo("@" + train.named("Other/Back/Hub").id());
        assertThat(train.prefabs().overrides(train.named("Other"))).isEmpty();
    }

    @Test
    void onlyAPrefabThatHoldsInstancesHasTheNewFormat() {
        assertThat(List.of(rig.text(), train.text(Train.WHEEL))).allMatch(text -> text.contains("\"format\": 1"));
        assertThat(List.of(train.text(Train.CART), train.text(Train.RED)))
                .allMatch(text -> text.contains("\"format\": 2"));
        Path scene = project.resolve("newer.scene.json");
        SafeFile.write(scene, train.text(Train.CART));
        assertThatThrownBy(() -> SceneFile.read(scene)).hasMessageContaining("format 2 is from a newer Fermata");
    }

    @Test
    void linksInAPrefabOfTheFirstFormatAreStillIgnored() {
        SafeFile.write(project.resolve(Train.CART), train.text(Train.CART).replace("\"format\": 2", "\"format\": 1"));
        train.change(Train.WHEEL, wheel -> wheel.run("set Wheel.shape.radius 40"));
        rig.run("expect Cart/Front.shape.radius == 16 and Wheel.shape.radius == 40");
    }

    @Test
    void aPrefabWhoseInnerOneIsGoneKeepsWhatItStores() throws IOException {
        Files.delete(project.resolve(Train.WHEEL));
        train.place(Train.RED, "Other", rig.node(""));
        rig.bench.openProject().refresh();
        rig.run("expect exists(Other/Back/Hub)");
        assertThat(rig.said(Message.Level.WARNING)).singleElement().asString().startsWith(Train.WHEEL);
    }

    @Test
    void unlinkingAndCopyingKeepTheInstancesInside() {
        rig.edit(gesture -> train.prefabs().unlink(gesture, train.named("Red")));
        assertThat(train.named("Red").getOrInitial(Components.PREFAB).file()).isEqualTo(Train.CART);
        rig.edit(gesture -> train.prefabs().unlink(gesture, train.named("Red")));
        rig.edit(gesture -> rig.bench.entityEdits().duplicate(gesture, List.of(train.named("Cart/Front"))));
        train.change(Train.WHEEL, wheel -> wheel.run("set Hub.transform.x 2"));
        train.change(Train.CART, cart -> cart.run("set Cart.shape.width 70"));
        rig.run("expect Red/Front/Hub.transform.x == 2 and Red.shape.width == 32 and Red/Front.shape.radius == 8");
        assertThat(train.named("Front 2/Hub").x()).isEqualTo(2);
    }

    @Test
    void aCopyOfANestedInstanceIsSavedWithItsBase() {
        Rig red = Train.open(project.resolve(Train.RED));
        red.edit(gesture -> red.bench
                .entityEdits()
                .duplicate(
                        gesture,
                        List.of(red.node("").children().get(0).children().get(0))));
        red.run("save");
        assertThat(train.text(Train.RED)).isEqualTo(red.text());
    }

    @Test
    void aSavedPrefabHasWhatWasJustAppliedToAnInnerOne() {
        Rig cart = Train.open(project.resolve(Train.CART));
        rig.run("set @hub.transform.x 2").edit(gesture -> train.prefabs().apply(gesture, rig.node("wheel")));
        cart.run("save; expect Back/Hub.transform.x == 2");
        assertThat(train.text(Train.CART)).isEqualTo(cart.text());
    }

    @Test
    void aPastedInstanceTakesUpWhatItsPrefabHasBecomeSinceTheCopy() {
        String copied = SceneWriter.write(rig.bench.entityEdits().copy(List.of(train.named("Cart/Back"))));
        train.change(Train.WHEEL, wheel -> wheel.run("set Wheel.shape.radius 40; set Hub.transform.x 2"));
        rig.edit(gesture ->
                rig.bench.entityEdits().paste(gesture, SceneFile.parse(copied).content(), rig.node("")));
        assertThat(train.named("Back 2/Hub").x()).isEqualTo(2);
        assertThat(train.prefabs().overrides(train.named("Back 2")))
                .map(PrefabOverride::what)
                .containsExactly("shape.radius");
    }

    @Test
    void aBaseFollowsItsPrefabWhileItHasNoInstance() {
        rig.edit(gesture -> rig.bench.entityEdits().delete(gesture, List.of(rig.node("wheel"))));
        train.change(Train.WHEEL, wheel -> wheel.run("set Hub.transform.x 2"));
        rig.edit(gesture -> train.prefabs().unlink(gesture, train.named("Cart")));
        assertThat(train.prefabs().overrides(train.named("Cart/Front"))).isEmpty();
    }

    @Test
    void aNewTopEntityOfAPrefabKeepsTheOldOneInEachInstance() {
        train.change(
                Train.WHEEL,
                wheel -> wheel.edit(gesture -> wheel.bench
                        .playMode()
                        .activeWorld()
                        .grouping()
                        .group(gesture, List.of(wheel.node("wheel")), "Axle")));
        rig.run("expect Cart/Front/Wheel.shape.radius == 16 and exists(Cart/Front/Wheel/Hub)");
        assertThat(train.named("Cart/Front").has(Components.SHAPE)).isFalse();
    }

    @Test
    void anEditThatWouldCloseACycleIsRefusedWithItsChain() {
        String chain = "a prefab can't contain itself: "
                + String.join(" -> ", Train.WHEEL, Train.RED, Train.CART, Train.WHEEL);
        Rig wheel = Train.open(project.resolve(Train.WHEEL));
        assertThatThrownBy(() -> wheel.edit(
                        gesture -> wheel.bench.prefabEdits().place(gesture, Train.RED, Vec2.ZERO, wheel.node(""))))
                .hasMessageContaining(chain);
        assertThat(wheel.text()).isEqualTo(train.text(Train.WHEEL));

        train.place(Train.RED, "Inside", train.named("Cart/Front"));
        List<String> before = train.texts();
        PrefabOverride added = train.prefabs().overrides(train.named("Cart")).get(0);
        assertThatThrownBy(() -> rig.edit(gesture -> train.prefabs().apply(gesture, added, Train.WHEEL)))
                .hasMessageContaining(chain);
        assertThat(train.texts()).isEqualTo(before);
        assertThatThrownBy(() ->
                        Train.open(project.resolve(Train.RED)).bench.document().saveAs(project.resolve(Train.WHEEL)))
                .hasMessageContaining(String.join(" -> ", Train.WHEEL, Train.CART, Train.WHEEL));
    }

    @Test
    void aCycleInFilesIsRefusedWithItsChainAndTheSceneStaysWhole() {
        String before = rig.text();
        SafeFile.write(project.resolve(Train.WHEEL), train.text(Train.RED).replace(Train.CART, "./" + Train.CART));
        String chain = String.join(" -> ", Train.CART, Train.WHEEL, Train.CART);
        assertThatThrownBy(() -> rig.bench.prefabs().read(Train.RED)).hasMessageContaining(chain);

        Rig reopened = Train.open(rig.bench.document().file());
        assertThat(reopened.text()).isEqualTo(before);
        assertThat(reopened.bench.sceneProblems())
                .map(reopened::show)
                .anyMatch(text -> text.matches(Train.WHEEL + ":\\d+: warning: .*" + chain + ".*"));
        assertThat(Train.open(project.resolve(Train.CART)).bench.sceneProblems())
                .singleElement()
                .matches(problem ->
                        problem.level() == Message.Level.ERROR && problem.text().endsWith(chain));
    }

    @Test
    void scriptsSpawnNestedPrefabsAndVariantsAndThatRewinds() {
        train.change(Train.WHEEL, wheel -> wheel.run("set Hub.transform.x 2"));
        Rig.script(
                project, "Depot", "public void update(FrameInfo frame) { game().spawn(\"" + Train.RED + "\", 5, 0); }");
        Rig game = Rig.of(project, Rig.entity("Depot", "", "Depot"));
        game.run("play; step; expect Red/Back/Hub.world.x == 7 and Red/Front.shape.radius == 8; step 2");
        String checksum = game.ask("checksum");
        game.run("expect entities == 16; back 2; expect entities == 6; goto 0; expect entities == 1; retake");
        assertThat(game.ask("checksum")).isEqualTo(checksum);
        Path recording = project.resolve("run.recording.json");
        game.run("record \"" + recording.toString().replace('\\', '/') + "\"");
        assertThat(TextFile.read(recording)).contains(Train.WHEEL);
    }
}
