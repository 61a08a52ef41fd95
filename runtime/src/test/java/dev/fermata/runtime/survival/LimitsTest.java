package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.fermata.api.Game;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.gif.GifOptions;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.interchange.convert.TileStacker;
import dev.fermata.runtime.links.RecordFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.script.compile.Precompiled;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    /** Where a plain WAV file says how many bytes of samples it has. */
    private static final int WAV_DATA_SIZE = 40;

    @TempDir
    Path folder;

    @Test
    void aHugeFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.scene.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.TEXT_BYTES + 1L);
        }
        assertRefused(() -> SceneFile.read(file), "larger than the limit of 128 MB");
    }

    @Test
    void entitiesAreCountedBeforeAnyIsRead() {
        assertRefused(() -> SceneFile.parse(scene("{},".repeat(Limits.ENTITIES + 1))), "limit of 500,000 entities");
    }

    @Test
    void onlyTheItemsOfTheNamedListCount() {
        JsonText text = new JsonText("{\"a\": [1, 2, 3, 4], \"list\": [{\"b\": [1, 2, 3]}, [4, 5], 6]}", null);
        text.requireAtMost(3, "list");
        assertRefused(() -> text.requireAtMost(2, "list"), "limit of 2 list");
    }

    @Test
    void scatteredTilesCountByTheirChunksInAllLayers() {
        String rows = list(Cells.MAX_CHUNKS / 2 + 1, i -> "\"0," + i * 16 + "\": \"1\"");
        String layers = list(2, i -> "{\"id\": \"" + i + "\", \"tiles\": {\"rows\": {" + rows + "}}}");
        assertRefused(() -> SceneFile.parse(scene(layers)), "limit of 65,536 chunks");
    }

    @Test
    void anEntityHasOnlySoManyScripts() {
        String scripts = list(Limits.SCRIPTS_ON_AN_ENTITY + 1, i -> "{\"class\": \"A\"}");
        assertRefused(
                () -> SceneFile.parse(scene("{\"id\": \"a\", \"scripts\": [" + scripts + "]}")),
                "limit of 256 scripts");
    }

    @Test
    void aMapHasOnlySoManyElements() {
        Path map = folder.resolve("huge.tmx");
        SafeFile.write(map, "<map>" + "<a/>".repeat(1_000_001) + "</map>");
        assertRefused(() -> Maps.plan(map, folder), "limit of 1000000 elements");
    }

    @Test
    void aMapsObjectsAreCountedBeforeAnyIsConverted() {
        Path map = folder.resolve("huge.tmj");
        SafeFile.write(map, "{\"layers\": [{\"objects\": [" + "{},".repeat(Limits.ENTITIES + 1) + "]}]}");
        assertRefused(() -> Maps.plan(map, folder), "limit of 500,000 objects");
    }

    @Test
    void aFloodOfUnknownKeysIsKeptButNotListed() {
        SceneFile file = SceneFile.parse(scene("{\"id\": \"a\", " + list(5_000, i -> "\"key" + i + "\": 0") + "}"));
        assertThat(file.warnings()).hasSize(100);
        assertThat(SceneWriter.write(file.content())).contains("\"key4999\": 0");
    }

    @Test
    void aSceneThatCouldNotBeOpenedAgainIsNotSaved() {
        Snapshot crowd = new Snapshot(
                Snapshot.EMPTY.root(), Collections.nCopies(Limits.ENTITIES + 1, EntityData.named("a", "")));
        assertRefused(() -> SceneWriter.write(crowd), "too large for a file");

        Rig rig = Rig.of(folder, Rig.entity("A", ""));
        String saved = TextFile.read(rig.bench.document().file());
        int depth = Limits.JSON_DEPTH - 2;
        rig.run("set A.properties {\"deep\": " + "[".repeat(depth) + "]".repeat(depth) + "}");
        assertRefused(() -> rig.run("save"), "nested more than 200 levels");
        assertThat(rig.bench.document().file()).hasContent(saved);
    }

    /** A star stands for as many of the item as the count says. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.rules.json | 'rules': [*] | {} | 1001 | limit of 1,000 rules
            a.rules.json | 'rules': [{'tiles': [*]}] | '1' | 257 | limit of 256 choices
            a.rules.json | 'rules': [{'pattern': [*]}] | '1 1 1 1 1 1 1 1 1 1 1' | 11 | 7 or 9 rows
            a.rules.json | 'rules': [{'tiles': [*]}] | '1 1 1 1 1 1 1 1 1' | 1 | at most 8 by 8
            a.rules.json | 'rules': [{'pattern': [*]}] | '1000' | 1 | 999
            a.rules.json | 'rules': [{'patches': *}] | 257 | 1 | 256
            project.stamps.json | 'stamps': [*] | {'name': 'A', 'tilesets': ['a'], 'variations': [['1']]} | 257 | limit of 256 stamps
            project.stamps.json | 'stamps': [{'name': 'A', 'tilesets': ['a'], 'variations': [*]}] | ['1'] | 17 | 1 to 16 variations
            fermata.world.json | 'levels': [*] | {'scene': 'a', 'width': 1, 'height': 1} | 10001 | limit of 10,000 levels
            fermata.world.json | 'levels': [*] | {'scene': 'a', 'width': 2e9, 'height': 1} | 1 | to 1000000000
            a.scene.json | 'entities': [*] | {'id': 'a', 'rules': {'columns': 4097}} | 1 | 4096 or less
            a.scene.json | 'entities': [*] | {'id': 'a', 'tiles': {'rows': {'3000000,0': '1'}}} | 1 | more than 2097151
            a.scene.json | 'entities': [{'id': 'a', 'tiles': {'tilesets': [*], 'rows': {'0,0': '255:1'}}}] | 'a' | 256 | at most 255 tilesets
            a.scene.json | 'entities': [*] | {'id': 'a', 'emitter': {'rate': 20001}} | 1 | 20000
            a.scene.json | 'entities': [*] | {'id': 'a', 'emitter': {'burst': 50001}} | 1 | 50000
            a.scene.json | 'entities': [*] | {'id': 'a', 'emitter': {'lifetime': 31}} | 1 | 30 or less
            a.scene.json | 'entities': [*] | {'id': 'a', 'nineSlice': {'width': 4097}} | 1 | 4096
            a.world | 'patterns': [*] | {} | 101 | limit of 100 patterns
            a.world | 'patterns': [{'regexp': '*'}] | a | 251 | limit of 500 characters
            a.world | 'maps': [*] | {} | 10001 | limit of 10,000 maps
            a.tmj | 'type': 'map', 'tilewidth': *, 'tileheight': 8 | 4097 | 1 | 1 to 4096 pixels
            a.tmj | 'type': 'map', 'tilewidth': * | 2e12 | 1 | a smaller number
            a.tileset.json | 'tileWidth': * | 8193 | 1 | no size is over 8192
            a.scene.json | 'entities': [{'id': 'a', 'path': {'points': [*]}}] | {} | 10001 | 1 to 10000 points
            project.stamps.json | 'stamps': [{'name': '*', 'tilesets': ['a'], 'variations': [['1']]}] | a | 51 | 1 to 100 characters
            """)
    void aFileHoldsOnlySoMuch(String name, String content, String item, int count, String why) {
        Path file = folder.resolve(name);
        String start = name.endsWith(RuleSet.ENDING) ? "'values': 'a', 'tileset': 'a', " : "";
        String text = "{'format': 1, " + start + content.replace("*", list(count, i -> item)) + "}";
        SafeFile.write(file, text.replace('\'', '"'));
        assertRefused(
                () -> RecordFile.of(name).ifPresentOrElse(kind -> kind.read(file), () -> {
                    if (name.endsWith(Project.SCENE_ENDING)) {
                        SceneFile.read(file);
                    } else {
                        Maps.plan(file, folder);
                    }
                }),
                why);
    }

    @Test
    void aHugeSoundIsRefusedByItsHeader() throws IOException {
        Path file = Fixtures.copy("format1", folder).resolve("sounds/hum.wav");
        int size = 400 << 20;
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.seek(WAV_DATA_SIZE);
            sparse.writeInt(Integer.reverseBytes(size));
            sparse.setLength(size);
        }
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        assertRefused(() -> AudioData.read(file), "over the limit of 256 MB");
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(size / 10);
    }

    /** The numbers of an AU header are its start of data, length, encoding, rate and channels. */
    @ParameterizedTest
    @CsvSource({"1, 140, over the limit of 256 MB", "11010, 1, '11010 channels, over the limit of 64'"})
    void aSoundOfNoStatedLengthIsRefusedToo(int channels, long megabytes, String why) throws IOException {
        Path file = folder.resolve("a.au");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.writeBytes(".snd");
            for (int number : new int[] {24, -1, 2, 8000, channels}) {
                sparse.writeInt(number);
            }
            sparse.setLength(megabytes << 20);
        }
        assertRefused(() -> AudioData.read(file), why);
    }

    @Test
    void aHugeImageIsRefusedByItsHeader() {
        Path file = folder.resolve("huge.gif");
        SafeFile.write(file, HexFormat.of().parseHex("474946383961012001200000002c000000000120012000020100003b"));
        assertRefused(() -> ImageFile.read(file), "8193 by 8193 is over the limit");
    }

    @Test
    void anAsepriteFileHasOnlySoManyBytesAndFrames() throws IOException {
        Path file = folder.resolve("huge.aseprite");
        SpriteWriter sprite = new SpriteWriter(1, 1, 32);
        IntStream.range(0, 4097).forEach(i -> sprite.frame(10));
        SafeFile.write(file, sprite.toBytes());
        assertRefused(() -> ImageFile.read(file), "may have 1 to 4096");

        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((256 << 20) + 1);
        }
        assertRefused(() -> ImageFile.read(file), "over the limit of 256 MB");
    }

    @Test
    void anImportHasOnlySoManyChunksOfTiles() {
        Path map = Fixtures.copy("maps", folder).resolve("tall.tmj");
        String column = list(16 * Cells.MAX_CHUNKS + 1, i -> i % 16 == 0 ? "1" : "0");
        SafeFile.write(map, """
                {"type": "map", "tilewidth": 8, "tileheight": 8, "tilesets": [{"source": "sheet.tsx"}],
                 "layers": [{"type": "tilelayer", "width": 1, "height": 1048577, "data": "%s"}]}""".formatted(column));
        assertRefused(() -> Maps.plan(map, folder), "limit of 16777216 cells");
    }

    @Test
    void stackedTilesTakeOnlySoManyLayers() {
        TileStacker stacker = new TileStacker(TileLayer.of(8, 8), 8, 8);
        IntStream.range(0, 4096).forEach(i -> stacker.add(0, 0, 1));
        assertThatThrownBy(() -> stacker.add(0, 0, 1)).hasMessageContaining("more than 4096 layers");
    }

    @Test
    void jarsAreRefusedByTheSizesThatTheyDeclare() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.putNextEntry(new ZipEntry("a"));
        }
        ByteBuffer jar = ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        int directory = jar.getInt(jar.limit() - 6);
        SafeFile.write(
                folder.resolve("lib/a.jar"),
                jar.putInt(directory + 24, (512 << 20) + 1).array());
        Rig.script(folder, "A", "");
        assertRefused(() -> Precompiled.compile(folder.resolve("scripts"), folder.resolve("lib")), "limit of 512 MB");
    }

    @Test
    void aGifHasOnlySoManyPixelsASide() {
        GifOptions options = new GifOptions(new FrameRange(0, 1), Optional.empty(), 1, false);
        assertRefused(() -> options.pictureSize(new Rect(0, 0, 2049, 8)), "limit of 2048 pixels a side");
    }

    @Test
    void aGameSpawnsAndMixesOnlySoMuch() {
        SafeFile.write(folder.resolve("a.prefab.json"), scene("{\"id\": \"a\"}"));
        Game game = Rig.of(folder, Rig.entity("A", "")).run("play").game();
        assertRefused(
                () -> IntStream.range(0, 20_001).forEach(i -> game.spawn("a.prefab.json", 0, 0)),
                "20,000 entities in a frame");
        assertThatThrownBy(() ->
                        IntStream.range(0, 101).forEach(i -> game.audio().setVolume("group " + i, 0.5)))
                .hasMessageContaining("100 volume groups");
        assertThatThrownBy(() -> game.audio().fade("group 1", 0, 86_401)).hasMessageContaining("to a day");
    }

    @Test
    void aToolAndASheetTakeOnlySoManyCells() {
        Cells.Builder cells = Cells.EMPTY.builder();
        Area area = new Area(0, 0, 256, 255);
        area.cells().forEach(cell -> cells.set(cell.column(), cell.row(), TileCode.of(0, 1, 0)));
        assertRefused(
                () -> Stamp.of(TileLayer.of(8, 8).withTileset("a").withRows(cells.build()), area),
                "65,536 cells at a time");
        assertThat(new SpriteSheet(1, 1, 0, 0).cells(new Vec2(8192, 8192))).hasSize(4096);
    }

    @Test
    void rulesPlaceOnlySoManyTilesForACell() {
        Fixtures.copy("rules", folder);
        String rule = "{\"pattern\": [\"1\"], \"tiles\": [\"0\"], \"stop\": false}";
        SafeFile.write(folder.resolve("cave.rules.json"), """
                {"format": 1, "values": "values.tileset.json", "tileset": "art.tileset.json", "rules": [%s]}""".formatted(list(65, i -> rule)));
        EntityData layer = SceneFile.parse(scene("""
                {"id": "a", "tiles": {"tilesets": ["values.tileset.json"], "rows": {"0,0": "1"}}, "rules": {"file": "cave.rules.json"}}""")).content().entities().get(0);
        RuleTiles chosen = RuleTiles.of(layer, id -> null, new Tilesets(folder::resolve)::rules, new RuleTiles.Cache())
                .orElseThrow();
        assertThat(chosen.count()).isEqualTo(64);
    }

    @Test
    void anImportLeavesOutAHugeImage() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(
                Fixtures.copy("maps", folder).resolve("sheet.png").toFile(), "rw")) {
            sparse.setLength((257 << 20) + 1);
        }
        assertThat(Maps.plan(folder.resolve("level.tmx"), folder.resolve("game"))
                        .report())
                .anyMatch(line -> line.contains("257 MB or less"));
    }

    @Test
    void aConditionNestsOnlySoDeep() {
        assertRefused(() -> Condition.parse("(".repeat(101) + "frame > 1" + ")".repeat(101)), "more than 100 levels");
    }

    private static void assertRefused(ThrowingCallable work, String why) {
        assertThatThrownBy(work).isInstanceOf(BadInput.class).hasMessageContaining(why);
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String scene(String entities) {
        return "{\"format\": 1, \"entities\": [" + entities + "]}";
    }
}
