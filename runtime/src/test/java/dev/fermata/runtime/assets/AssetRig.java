package dev.fermata.runtime.assets;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A small project with every kind of use, open in a workbench. */
final class AssetRig {
    static final String SCENE = """
            {
              // The first level.
              "format": 1, "odd": "art/hero.png",
              "entities": [
                {"id": "hero", "name": "Hero", "sprite": {"image": "art/hero.png", "glow": 3}, "text": {"text": "art/hero.png"},
                 "properties": {"portrait": "art/hero.png"},
                 "scripts": [{"class": "Door", "fields": {"next": "two.scene.json", "skins": {"old": {"image": "./art/hero.png"}}}}]},
                {"id": "ground", "name": "Ground", "tiles": {"tilesets": ["art/ground.tileset.json"]}}
              ]
            }
            """;

    final Path root;
    final Path trashFolder;
    final Rig rig;
    final AssetPaths paths;
    final AssetMoves moves;
    final AssetEdits edits;

    /** How many more operations on the disk succeed before one fails; negative if none fails. */
    int operationsLeft = -1;

    AssetRig(Path home) {
        root = home.resolve("game");
        trashFolder = home.resolve("Trash");
        write("fermata.json", "{\"format\": 1, \"main\": \"one.scene.json\"}");
        write("one.scene.json", SCENE);
        write("two.scene.json", "{'format': 1, 'entities': [{'id': 'a', 'sprite': {'image': 'art/hero.png'}}]}");
        write(
                "Coin.prefab.json",
                "{'format': 1, 'entities': [{'id': 'c', 'name': 'Coin', 'sprite': {'image': 'art/hero.png'}}]}");
        write("art/ground.tileset.json", "{'format': 1, 'image': 'art/hero.png'}");
        write(
                "grass.rules.json",
                "{'format': 1, 'values': 'art/ground.tileset.json', 'tileset': 'art/ground.tileset.json'}");
        ImageFile.write(root.resolve("art/hero.png"), new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB));
        new SpriteSheet(8, 8, 0, 0).save(root.resolve("art/hero.png"));
        Rig.script(root, "Door", """
                public record Skin(@Hint(asset = Hint.Asset.IMAGE) String image) {}
                @Hint(asset = Hint.Asset.SCENE) public String next;
                public Map<String, Skin> skins;
                // "Coin.prefab.json" in a comment, and a quote: '"'
                public void update(FrameInfo frame) {
                    if (frame.number() == 5) game().spawn("Coin.prefab.json", 0, 0);
                    if (frame.number() == 10) game().loadScene(next);
                }""");
        rig = new Rig(root.resolve("one.scene.json"));
        OpenProject project = rig.bench.openProject();
        project.scripts().trust();
        FileTransaction.Faults faults = () -> {
            if (operationsLeft-- == 0) {
                throw new IOException("the disk is full");
            }
        };
        Supplier<EditLog> log = rig.bench.playMode().activeWorld()::undoLog;
        paths = new AssetPaths(project.folder());
        moves = new AssetMoves(project, rig.bench.document().tasks(), log, faults);
        edits = new AssetEdits(project, Trash.freedesktop(trashFolder), log, faults);
    }

    void move(Relocation relocation, boolean updateScripts) {
        moves.move(relocation, updateScripts);
        finish();
    }

    void finish() {
        rig.bench.document().tasks().pulse();
        rig.bench.settle();
    }

    /** Records a play that spawns the coin and loads the second scene, with a hand edit that names the image. */
    void record() {
        rig.run(
                "play; step 2; set Hero.sprite.image \"art/ground.png\"; step; set Hero.sprite.image \"art/hero.png\"; step 10");
        rig.run("record "
                + JsonWriter.line(Value.of(
                        root.resolve("runs/all.recording.json").toString().replace('\\', '/'))));
        finish();
        rig.run("stop");
    }

    List<String> faultsOf(String recording) {
        Recording read = RecordingFile.read(root.resolve(recording));
        Replay replay = Replay.of(read, rig.bench.scripts().latest(), () -> 0);
        return replay.differsFromFile() && replay.faults(false).isEmpty() ? List.of("outdated") : replay.faults(false);
    }

    void write(String path, String text) {
        SafeFile.write(root.resolve(path), text.startsWith("{'") ? text.replace('\'', '"') : text);
    }

    String read(String path) {
        return TextFile.read(root.resolve(path));
    }

    /** Every file and folder of the project, hidden ones too, with its bytes. */
    Map<String, String> disk() {
        try (Stream<Path> all = Files.walk(root)) {
            Map<String, String> contents = new TreeMap<>();
            for (Path each : all.toList()) {
                contents.put(
                        root.relativize(each).toString(),
                        Files.isDirectory(each) ? "" : Files.readString(each, StandardCharsets.ISO_8859_1));
            }
            return contents;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
