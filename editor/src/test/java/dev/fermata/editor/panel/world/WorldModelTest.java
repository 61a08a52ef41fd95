package dev.fermata.editor.panel.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Neighbor;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorldModelTest extends ViewModelTest {
    private static final LevelDrag.Snap SNAP = new LevelDrag.Snap(10, 16);

    private WorldModel model;
    private LevelPreviews previews;
    private OpenDocuments documents;

    @BeforeEach
    void addLevels() {
        SafeFile.write(project.folder().resolve("cave.scene.json"), """
                {"format": 1, "entities": [
                  {"id": "eye", "camera": {"bounds": {"x": 0, "y": 0, "width": 320, "height": 160}}},
                  {"id": "way", "name": "Way", "transform": {"x": 30}, "door": {"scene": "test.scene.json"}}]}""");
        documents = new OpenDocuments();
        documents.add(playMode.document());
        previews = new LevelPreviews(project, documents, assets);
        model = new WorldModel(project.worldFile(), previews, world);
        updates.add(model::refresh)
                .on(previews.changed(), assets.changed(), project.worldFile().changed(), world.changed());
        updates.eachPulse(now -> model.pulse());
        assets.rescan();
        settle();
    }

    private void settle() {
        IntStream.range(0, 4).forEach(i -> pulse());
    }

    private WorldModel.Card card(String name) {
        return model.cards().stream()
                .filter(card -> WorldModel.nameOf(card.scene()).equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void drag(Vec2 from, Vec2 to) {
        model.press(from, 5, false);
        model.dragTo(to, SNAP);
        model.release();
        settle();
    }

    @Test
    void aLevelPutAgainstAnotherIsItsNeighborInOneStepOfUndo() {
        Rect test = card("test").level().bounds();
        drag(new Vec2(160, 80), new Vec2(test.right() + 166, 80 + 35));
        assertThat(card("cave").level().bounds()).isEqualTo(new Rect(test.right(), 30, 320, 160));
        assertThat(model.cards()).allMatch(WorldModel.Card::placed);
        assertThat(playMode.document().isUnsaved()).isFalse();

        NeighborsModel neighbors = new NeighborsModel(project.worldFile(), previews.sources(), Runnable::run);
        neighbors.update("test.scene.json");
        neighbors.update("test.scene.json");
        Neighbor cave = neighbors.at(new Vec2(500, -200)).orElseThrow();
        assertThat(neighbors.contentOf(cave).orElseThrow().world().find("way")).isNotNull();

        drag(new Vec2(test.right() + 320, 100), new Vec2(test.right() + 350, 300));
        assertThat(card("cave").level().localBounds()).isEqualTo(new Rect(0, 0, 352, 160));
        model.fitToContent();
        assertThat(card("cave").level().width()).isEqualTo(320);
        model.moveToWorld("Below");
        assertThat(model.cards()).extracting(WorldModel.Card::scene).containsExactly("cave.scene.json");
        model.remove();
        assertThat(card("cave").placed()).isFalse();
        run("undo; undo; undo; undo; undo");
        assertThat(project.worldFile().path()).doesNotExist();
    }

    @Test
    void linksComeFromFilesAndFromUnsavedEdits() {
        DoorModel doors = new DoorModel(playMode.document(), world, previews.sources(), assets, placer);
        assertThat(doors.otherLevels()).containsExactly("cave.scene.json");
        assertThatThrownBy(() -> doors.newLevel("cave")).isInstanceOf(BadInput.class);
        doors.create(doors.newLevel(doors.unusedName()), new Vec2(10, 20));
        settle();
        assertThat(model.links())
                .map(link ->
                        link.exit().label() + " to " + link.to().orElseThrow().scene())
                .containsExactlyInAnyOrder("Way to test.scene.json", "Door to level.scene.json");
    }

    @Test
    void aBrokenFileIsNamedAndNeverOverwritten() {
        SafeFile.write(project.worldFile().path(), "{oops");
        project.refresh();
        settle();
        assertThat(model.problem()).get().asString().contains("fermata.world.json is broken in line 1");
        model.selectNext();
        reporter.attempt(() -> model.nudge(new Vec2(1, 0)));
        assertThat(messages).hasSize(1);
        assertThat(project.worldFile().path()).hasContent("{oops");
    }
}
