package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Hint;
import dev.fermata.api.Transform;
import dev.fermata.runtime.assets.AssetMoves;
import dev.fermata.runtime.assets.AssetPaths;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.prefab.PrefabOverride;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The monkey's work with prefabs, with moves of files, and in other tabs. */
final class MonkeyFiles extends MonkeyActions {
    private final OtherTabs otherTabs;
    private final List<String> prefabs = new ArrayList<>(
            List.of("prefabs/Pebble.prefab.json", SHOT, "prefabs/Volley.prefab.json", "prefabs/Salvo.prefab.json"));
    private String tileset = TileRig.FILE;

    MonkeyFiles(Monkey monkey) {
        super(monkey);
        otherTabs = new OtherTabs(bench.openProject(), random);
        bench.openProject().relinked().connect(this::followMove);
    }

    @Override
    void addAll() {
        add(5, "make prefab", this::makePrefab);
        add(
                15,
                "place prefab",
                () -> edit(gesture -> bench.prefabEdits()
                        .place(
                                gesture,
                                pick(prefabs),
                                point(),
                                random.nextBoolean()
                                        ? entity()
                                        : bench.editable().world().root())));
        add(8, "revert prefab", () -> edit(gesture -> bench.prefabEdits().revert(gesture, entity(Components.PREFAB))));
        add(3, "unlink prefab", () -> edit(gesture -> bench.prefabEdits().unlink(gesture, entity(Components.PREFAB))));
        add(6, "apply prefab", () -> edit(gesture -> bench.prefabEdits().apply(gesture, entity(Components.PREFAB))));
        add(3, "make variant", this::makeVariant);
        add(12, "apply or revert an override", this::settleOverride);
        add(4, "change a prefab elsewhere", this::changePrefabFile);
        add(6, "move a file", this::moveFile);
        add(12, "edit a prefab in its tab", () -> note("  " + otherTabs.act(pick(prefabs))));
        add(8, "edit the tileset in its tab", () -> note("  " + otherTabs.act(tileset)));
    }

    private void makePrefab() {
        String file = "prefabs/Made" + prefabs.size() + ".prefab.json";
        List<EntityNode> chosen = Stream.generate(this::entity)
                .limit(random.nextInt(1, 3))
                .distinct()
                .toList();
        edit(gesture -> bench.prefabEdits().make(gesture, chosen, file, "Made"));
        prefabs.add(file);
    }

    private void makeVariant() {
        String file = "prefabs/Made" + prefabs.size() + ".prefab.json";
        edit(gesture -> bench.prefabEdits().makeVariant(gesture, entity(Components.PREFAB), file, "Variant"));
        prefabs.add(file);
    }

    private void settleOverride() {
        PrefabEdits prefabEdits = bench.prefabEdits();
        List<PrefabOverride> overrides = prefabEdits.overrides(entity(Components.PREFAB));
        if (!overrides.isEmpty()) {
            PrefabOverride override = pick(overrides);
            note("  " + override);
            edit(
                    random.nextBoolean()
                            ? gesture -> prefabEdits.revert(gesture, override)
                            : gesture -> prefabEdits.apply(gesture, override, pick(prefabEdits.targets(override))));
        }
    }

    /** No file may be missing afterwards that wasn't before. */
    private void moveFile() {
        Project project = bench.project();
        String path = pick(Folders.files(project.root()).stream()
                .map(project::relative)
                .filter(file -> !file.endsWith(".java") && !file.equals(Project.FILE))
                .toList());
        AssetPaths paths = new AssetPaths(project);
        Relocation relocation = random.nextBoolean()
                ? paths.renaming(path, "Named" + random.nextInt(1_000_000))
                : paths.moving(List.of(path), pick(List.of("", "a", "a/b")));
        note("  " + relocation);
        bench.openProject().refresh();
        bench.editable().edits().commitOpen();
        long missing = missingFiles();
        new AssetMoves(
                        bench.openProject(),
                        bench.document().tasks(),
                        bench.playMode().activeWorld()::undoLog,
                        FileTransaction.Faults.NONE)
                .move(relocation, true);
        while (bench.document().tasks().isAwaited()) {
            bench.document().tasks().pulse();
        }
        assertThat(missingFiles()).as("the uses of missing files").isLessThanOrEqualTo(missing);
    }

    private long missingFiles() {
        ProjectLinks links = bench.openProject().links();
        Map<Path, String> texts = Folders.files(bench.project().root()).stream()
                .filter(ProjectLinks::holdsLinks)
                .collect(Collectors.toMap(file -> file, TextFile::read));
        texts.put(bench.document().file(), bench.document().text());
        return texts.keySet().stream()
                .flatMap(file -> links.in(file, texts.get(file)).stream()
                        .filter(use -> use.asset() != Hint.Asset.NONE)
                        .map(use -> bench.project().resolveExactly(links.pathOf(file, use))))
                .filter(Files::notExists)
                .count();
    }

    /** A move changes the authored scene, also during a play. */
    private void followMove(Relinker relinker) {
        monkey.allowSceneChange();
        prefabs.replaceAll(relinker::pathOf);
        tileset = relinker.pathOf(tileset);
    }

    private void changePrefabFile() {
        Path file = bench.project().resolve(pick(prefabs));
        Snapshot content = SceneFile.read(file).content();
        List<EntityData> members = new ArrayList<>(content.entities());
        int changed = random.nextInt(members.size());
        members.set(
                changed,
                members.get(changed)
                        .with(
                                Components.TRANSFORM,
                                Transform.at(random.nextInt(100), 0).withRotation(random.nextInt(360))));
        if (members.size() < 4) {
            members.add(EntityData.named("added" + random.nextInt(), "Added")
                    .with(
                            Components.TREE_POSITION,
                            new TreePosition(members.get(0).id(), members.size(), 0)));
        }
        SafeFile.write(file, SceneWriter.write(new Snapshot(content.root(), members), file));
        bench.openProject().refresh();
    }
}
