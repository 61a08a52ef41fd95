package dev.fermata.runtime.survival;

import dev.fermata.api.Cell;
import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.assets.AssetEdits;
import dev.fermata.runtime.assets.Trash;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.render.WorldPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.StampFile;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Snapshot;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/**
 * The monkey's edits that take their choices from the registries and from the project's files. A new component, or a new scene
 * or script in the zoo, joins them by itself. Each method returns what it did.
 */
final class ContentEdits {
    private static final Map<String, Class<? extends Record>> RECORD_FILES = new TreeMap<>(Map.of(
            Tileset.ENDING, Tileset.class,
            RuleSet.ENDING, RuleSet.class,
            StampFile.ENDING, StampFile.class,
            WorldMap.FILE, WorldMap.class));

    /** Entities in which a feature is at work, which random values seldom achieve. */
    private static final List<String> AT_WORK = List.of(
            Rig.entity("Tween", "'shape': {}", "Tweener"),
            Rig.entity("Routine", "", "Waiter"),
            Rig.entity("Sparks", "'emitter': {}", "Spinner"),
            Rig.entity("Ring", "'path': {'points': [{}, {'x': 60}, {'y': 50}], 'closed': true}, 'pathFollower': {}"),
            Rig.entity("Runner", "'mover': {}, 'collider': {}", "Walker"),
            Rig.entity(
                    "Cave",
                    "'tiles': {'tilesets': ['values.tileset.json'], 'rows': {'0,0': '0 0 1', '0,1': '0 1 1'}},"
                            + " 'rules': {'file': 'cave.rules.json'}",
                    "Miner"));

    private final Rig rig;
    private final Workbench bench;
    private final RandomGenerator random;
    private final RandomValues values;

    ContentEdits(Rig rig, RandomGenerator random) {
        this.rig = rig;
        this.random = random;
        bench = rig.bench;
        values = new RandomValues(bench, random);
    }

    /** Gives the project rules, stamps, a sound and a world. */
    static void addFiles(Path project) {
        Fixtures.copy("rules", project);
        Fixtures.copy("sounds", project.resolve("sounds"));
        SafeFile.write(project.resolve(WorldMap.FILE), """
                {"format": 1, "levels": [
                  {"scene": "test.scene.json", "x": 0, "y": 0, "width": 200, "height": 400, "corner": {"x": -100, "y": -200}},
                  {"scene": "motion.scene.json", "x": 200, "y": 0, "width": 200, "height": 400}]}""");
    }

    /** Changes some fields of a component, which is added if need be. */
    String varyComponent(EntityNode entity) {
        boolean any = random.nextBoolean();
        ComponentType<?> type = pick(ComponentRegistry.editable().stream()
                .filter(each -> any || entity.has(each))
                .toList());
        Value value = type.toValue(entity.getOrInitial(type));
        for (int i = random.nextInt(4); i > 0; i--) {
            value = values.vary(FieldType.of(type.key(), type.description()), value);
        }
        Value checked = fitting(type, value);
        rig.edit(gesture -> gesture.write(new Address.OfPart(entity.id(), type), checked));
        return type.key() + " of @" + entity.id() + " "
                + JsonWriter.line(type.toSparseValue(entity.getOrInitial(type)));
    }

    private static Value fitting(ComponentType<?> type, Value value) {
        try {
            Fields fields = type.toValue(type.fromValue(value));
            type.description().fields().forEach(field -> field.accept(fields.get(field.name())));
            return fields;
        } catch (BadValue refused) {
            throw new BadInput(refused.getMessage());
        }
    }

    String addScript(EntityNode entity) {
        String name = pick(bench.schema().classes().names());
        ScriptEntry entry = entity.scripts().newEntry(name);
        Value value = Address.OfPart.valueOf(entry, entity.scripts().entries().size());
        rig.edit(gesture -> gesture.write(new Address.OfPart(entity.id(), entry.key()), value));
        return name + " on @" + entity.id();
    }

    /** Pastes a few neighbouring entities of one of the project's scenes. */
    String paste() {
        String file = pick(values.files(Project.SCENE_ENDING));
        Workbench source = new Workbench(new Document(
                bench.openProject(), ParsedScene.read(bench.project().resolve(file))));
        try (source) {
            List<EntityNode> tops = source.editable().world().root().children();
            List<EntityNode> some = tops.stream()
                    .skip(random.nextInt(Math.max(1, tops.size() - 1)))
                    .limit(3)
                    .toList();
            Snapshot copies = source.entityEdits().copy(some);
            rig.edit(gesture -> bench.entityEdits().paste(gesture, copies, rig.node("")));
            return some + " from " + file;
        }
    }

    String addFeatureAtWork() {
        String entity = pick(AT_WORK);
        Snapshot scene = SceneFile.parse(("{'format': 1, 'entities': [" + entity + "]}").replace('\'', '"'))
                .content();
        rig.edit(gesture -> bench.entityEdits().paste(gesture, scene, rig.node("")));
        return entity;
    }

    /** Duplicates a file, or moves one to a trash. */
    String copyOrDeleteFile() {
        AssetEdits edits = new AssetEdits(
                bench.openProject(),
                Trash.plain(bench.project().resolve(".trash")),
                bench.playMode().activeWorld()::undoLog,
                FileTransaction.Faults.NONE);
        List<String> file = List.of(pick(values.files(".json")));
        if (random.nextBoolean()) {
            return "copied to " + edits.duplicate(file);
        }
        edits.delete(file);
        return "deleted " + file;
    }

    /** Gives a script another default and other code, and reloads it. */
    String rewriteScript() {
        String body =
                "public double speed = %d; int %s; public void update(FrameInfo frame) { entity().rotateBy(speed); }"
                        .formatted(random.nextInt(9), pick(List.of("turns", "rounds")));
        Rig.script(bench.project().root(), "Spinner", body);
        rig.run("reload");
        return body;
    }

    /** Changes a field of a tileset, of rules, of the stamps or of the world, as another program might. */
    String changeFile() {
        String ending = pick(List.copyOf(RECORD_FILES.keySet()));
        Path file = bench.project().resolve(pick(values.files(ending)));
        RecordType type = (RecordType) ValueTypes.ofBuiltIn(RECORD_FILES.get(ending));
        Value old = type.toValue(Format.read(file, RECORD_FILES.get(ending)), References.NONE);
        if (!(values.vary(FieldType.of("", type), old) instanceof Fields changed)) {
            return "nothing";
        }
        String before = TextFile.read(file);
        SafeFile.write(file, JsonWriter.file(Format.header().withAll(changed), 2));
        try {
            bench.openProject().refresh();
            Format.read(file, RECORD_FILES.get(ending));
        } catch (BadInput broken) {
            SafeFile.write(file, before);
            bench.openProject().refresh();
        }
        return file.getFileName() + " " + JsonWriter.line(changed);
    }

    /** Puts a level into the world, moves it or takes it out. */
    String placeLevel() {
        String scene = pick(values.files(Project.SCENE_ENDING));
        List<PlacedLevel> before = bench.openProject().worldFile().get().stream()
                .flatMap(world -> world.levels().stream())
                .filter(level -> level.scene().equals(scene))
                .toList();
        Vec2 origin = new Vec2(200 * random.nextInt(3), 0);
        List<PlacedLevel> after = random.nextInt(4) == 0
                ? List.of()
                : List.of(PlacedLevel.of(scene, "", origin, new Rect(-100, -200, 200, 400)));
        bench.playMode().activeWorld().fileEdits().changeLevels("Place", before, after);
        return before + " to " + after;
    }

    /** Paints with a terrain of a tileset, which first gets one as if from a block of its sheet, or with a saved stamp. */
    String stamp(EntityNode layer) {
        Cell at = new Cell(random.nextInt(-5, 5), random.nextInt(8));
        String file = pick(values.files(Tileset.ENDING));
        Stamp stamp;
        if (random.nextBoolean()) {
            Area block = Area.between(new Cell(0, 0), new Cell(2, 2));
            TerrainSet set = TerrainSet.ofBlock("Block", block, cell -> cell.column() + 3 * cell.row());
            Tileset tileset = Tileset.read(bench.project().resolve(file)).withTerrainSets(List.of(set));
            bench.playMode().activeWorld().fileEdits().changeTileset("Terrain", file, tileset);
            stamp = pick(Terrain.allOf(file, tileset))
                    .paint(layer.getOrInitial(Components.TILES), List.of(at), random.nextBoolean(), 1);
        } else {
            StampFile saved = StampFile.read(bench.project().resolve(pick(values.files(StampFile.ENDING))));
            stamp = pick(pick(saved.stamps()).stamps()).turned().around(at);
        }
        rig.edit(gesture -> new TileEdit(gesture, layer).put(stamp));
        return stamp + " on @" + layer.id();
    }

    /** Particles, texts, panels and rules do much of their work only when they are drawn. */
    String draw() {
        EditableWorld stage = bench.editable();
        WorldPainter painter = new WorldPainter(bench.openProject().assets().newDrawListBuilder());
        painter.defaultView(stage.world(), stage.transforms());
        Rect view = new Rect(random.nextInt(-200, 100), random.nextInt(-200, 100), 128, 128);
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        painter.paint(image, Color.WHITE, stage.world(), stage.transforms(), view, 0.5);
        return view + ", with " + bench.sceneProblems().size() + " problems";
    }

    private <T> T pick(List<T> list) {
        if (list.isEmpty()) {
            throw new BadInput("there is nothing to choose from");
        }
        return list.get(random.nextInt(list.size()));
    }
}
