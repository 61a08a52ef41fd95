package dev.fermata.runtime.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.assets.AssetEdits;
import dev.fermata.runtime.assets.Trash;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.Message;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCheckTest {
    @TempDir
    Path root;

    @TempDir
    Path cache;

    private Rig rig;

    @Test
    void aFileMovedOutsideIsFoundByItsContentInALaterLaunch() throws IOException {
        image("hero.png", 4);
        image("twin.png", 5);
        rig = Rig.of(root, Rig.entity("Hero", "'sprite': {'image': 'hero.png'}"));
        assertThat(check()).isEmpty();

        Files.createDirectories(root.resolve("art"));
        Files.move(root.resolve("hero.png"), root.resolve("art/player.png"));
        Files.move(root.resolve("twin.png"), root.resolve("art/hero.png"));
        Problem problem = check().get(0);
        assertThat(problem.mend()).contains(new Mend.Relink("hero.png", "art/player.png", true));
        assertThat(problem.message().level()).isEqualTo(Message.Level.ERROR);
        assertThat(problem.message().entity()).isEqualTo("hero");

        Files.delete(root.resolve("art/player.png"));
        assertThat(check().get(0).mend()).contains(new Mend.Relink("hero.png", "art/hero.png", false));
        Files.delete(root.resolve("art/hero.png"));
        assertThat(check().get(0).mend()).contains(new Mend.Locate("hero.png"));
    }

    @Test
    void aBrokenFontAMissingLetterAndAButtonWithoutASizeAreProblems() {
        SafeFile.write(root.resolve("a.ttf"), "This is no font.");
        rig = Rig.of(
                root,
                Rig.entity("A", "'text': {'font': 'a.ttf'}"),
                Rig.entity("B", "'text': {'text': 'é 日本'}"),
                Rig.entity("C", "'button': {}"));
        assertThat(check())
                .extracting(problem -> problem.message().text())
                .containsExactlyInAnyOrder(
                        "A.text.font: \"a.ttf\" can't be read: it is not a TTF or OTF font",
                        "B.text.text: the font has no \"日\"; choose a TTF or OTF file that has it",
                        "C.button: the pointer can't hit it; give it a width and a height");
    }

    @Test
    void theTagsOfAnAsepriteFileAreNamesOfClipsUntilItIsSavedWithoutThem() {
        Path file = SpriteWriter.hero(10).save(root.resolve("hero.ase"));
        rig = Rig.of(root, Rig.entity("A", "'sprite': {'image': 'hero.ase'}, 'animation': {'playing': 'run'}"));
        ProjectCheck check = new ProjectCheck(rig.bench.project(), Optional.empty());
        ProjectCheck.Input input = ProjectCheck.Input.of(rig.bench.openProject(), List.of());
        assertThat(check.ofProject(input)).isEmpty();

        new SpriteWriter(2, 2, 32).frame(10).save(file);
        assertThat(check.ofProject(input))
                .extracting(problem -> problem.message().text())
                .containsExactly("A.animation.playing: there is no clip \"run\"");
    }

    @Test
    void linksAndNamesAreCheckedInEverySceneAndMendedAsAStepOfUndo() {
        Rig.script(root, "Door", """
                public List<Entity> keys;
                public void start() { game().loadScene("tow.scene.json"); game().loadScene("level" + 1 + "b.scene.json"); }""");
        SafeFile.write(root.resolve("two.scene.json"), """
                {"format": 1, "entities": [{"id": "a", "name": "A", "animation": {"playing": "rnu", "clips": [{"name": "run"}, {"name": "idle"}]}}]}""");
        rig = Rig.of(
                root,
                Rig.entity("Door", "'scripts': [{'class': 'Door', 'fields': {'keys': ['eye', 'gone']}}]"),
                Rig.entity("Eye", "'camera': {'follow': 'nobody'}"),
                Rig.entity("Sign", "'properties': {'talk': {'@file': 'talk'}, 'to': {'@entity': 'lost'}}"));
        List<Problem> problems = check();
        assertThat(problems)
                .extracting(problem -> problem.message().text() + " | "
                        + problem.mend().orElseThrow().label())
                .containsExactly(
                        "Door.Door.keys: there is no entity @gone | Clear the link",
                        "Eye.camera.follow: there is no entity @nobody | Clear the link",
                        "Sign.properties: there is no entity @lost | Clear the link",
                        "Sign.properties: \"talk\" can't be read: there is no such file or folder | Locate…",
                        "A.animation.playing: there is no clip \"rnu\"; did you mean run? | Use \"run\"",
                        "\"tow.scene.json\" can't be read: there is no such file or folder; did you mean two.scene.json? | Use two.scene.json");

        AssetEdits files = new AssetEdits(
                rig.bench.openProject(), Trash.plain(cache), rig.bench.editable()::edits, FileTransaction.Faults.NONE);
        for (Problem problem : problems) {
            if (problem.mend().orElseThrow() instanceof Mend.SetValue mend) {
                mend.apply(rig.bench.openProject(), files);
            }
        }
        assertThat(rig.text()).contains("\"to\": {\"@entity\": null}");
        assertThat(check()).hasSize(2);
        rig.run("undo; undo; undo; undo");
        assertThat(check()).hasSize(6);
    }

    @Test
    void aPrefabMayLinkToItsMembersAndToAnEntityOfAnyScene() {
        SafeFile.write(root.resolve("Eyes.prefab.json"), """
                {"format": 1, "entities": [{"id": "top", "name": "Top", "camera": {"follow": {"@entity": "hero"}}},
                  {"id": "a", "name": "A", "parent": "top", "camera": {"follow": {"@entity": "top"}}},
                  {"id": "b", "name": "B", "parent": "top", "camera": {"follow": {"@entity": "gone"}}}]}""");
        rig = Rig.of(root, Rig.entity("Hero", ""));
        assertThat(check()).singleElement().satisfies(problem -> {
            assertThat(problem.message().text())
                    .isEqualTo("B.camera.follow: there is no entity @gone in this prefab or in any scene");
            assertThat(problem.message().line()).isEqualTo(3);
            ((Mend.SetValue) problem.mend().orElseThrow())
                    .apply(
                            rig.bench.openProject(),
                            new AssetEdits(
                                    rig.bench.openProject(),
                                    Trash.plain(cache),
                                    rig.bench.playMode().activeWorld()::undoLog,
                                    FileTransaction.Faults.NONE));
        });
        assertThat(check()).isEmpty();

        rig.run("destroy Hero");
        assertThat(check()).singleElement().asString().contains("@hero");
    }

    @Test
    void aDoorsArrivalMustBeInTheSceneThatItLeadsTo() {
        SafeFile.write(root.resolve("cave.scene.json"), """
                {"format": 1, "entities": [{"id": "a", "name": "Entrance"}]}""");
        rig = Rig.of(root, Rig.entity("Gate", "'door': {'scene': 'cave.scene.json', 'arrival': 'Entrnce'}"));
        assertThat(check()).singleElement().satisfies(problem -> {
            assertThat(problem.message().text())
                    .startsWith("Gate.door.arrival: cave.scene.json has no entity \"Entrnce\"");
            assertThat(problem.mend().orElseThrow().label()).isEqualTo("Use \"Entrance\"");
        });
        rig.run("set Gate.door.arrival \"Entrance\"");
        assertThat(check()).isEmpty();
    }

    @Test
    void theListFollowsEditsAndCompileErrorsOnceAllIsQuiet() {
        rig = Rig.of(root, Rig.entity("Hero", ""), Rig.entity("Eye", "'camera': {'follow': 'hero'}"));
        ProblemList list = new ProblemList(rig.bench.openProject(), Optional.empty());
        long second = 1_000_000_000;
        list.pulse(0);
        list.pulse(second);
        assertThat(list.all()).contains(List.of());

        rig.run("destroy Hero");
        Rig.script(root, "Broken", "int x = ;");
        rig.bench.openProject().refresh();
        rig.bench.settle();
        list.pulse(2 * second);
        assertThat(list.all()).contains(List.of());
        list.pulse(3 * second);
        assertThat(list.all().orElseThrow())
                .extracting(problem -> Folders.name(problem.message().file()) + " "
                        + problem.message().level())
                .containsExactly("Broken.java ERROR", "test.scene.json WARNING");
    }

    /** Each check is a new one, as after another launch. */
    private List<Problem> check() {
        OpenProject project = rig.bench.openProject();
        return new ProjectCheck(project.folder(), Optional.of(new CacheFolder(cache)))
                .ofProject(ProjectCheck.Input.of(
                        project,
                        List.of(ProjectCheck.OpenScene.of(rig.bench.document().parsed()))));
    }

    private void image(String name, int side) {
        ImageFile.write(root.resolve(name), new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB));
    }
}
