package dev.fermata.runtime.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.CellsType;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileLayerTest {
    @TempDir
    Path project;

    private static void paint(Rig rig, Stamp stamp) {
        rig.edit(gesture -> new TileEdit(gesture, rig.node("ground")).put(stamp));
    }

    private static Stamp row(String file, int... ids) {
        return Stamp.of(
                CellShapes.line(new Cell(0, 0), new Cell(ids.length - 1, 0)),
                cell -> TileCode.of(0, ids[cell.column()], 0),
                List.of(file));
    }

    @Test
    void cellsBehaveAsAMapAndKnowWhatDiffers() {
        RandomGenerator random = new SplittableRandom(3);
        Map<Cell, Integer> model = new HashMap<>();
        Cells cells = Cells.EMPTY;
        for (int i = 0; i < 3000; i++) {
            int spread = i % 50 == 0 ? Cells.RANGE.right() : 20;
            Cell cell = new Cell(random.nextInt(-spread, spread), random.nextInt(-spread, spread));
            int code = random.nextInt(3) == 0
                    ? TileCode.EMPTY
                    : TileCode.of(random.nextInt(3), random.nextInt(9), random.nextInt());
            assertThat(TileCode.parse(TileCode.text(code))).isEqualTo(code);
            cells = cells.with(cell, code);
            model.compute(cell, (unused, old) -> code == TileCode.EMPTY ? null : code);
        }
        Map<Cell, Integer> found = new HashMap<>();
        Cells.EMPTY.differences(cells, (column, row, bits) -> found.put(new Cell(column, row), bits));
        assertThat(found).isEqualTo(model).hasSize((int) cells.count());
        assertThat(cells.bounds()).contains(new Stamp(model, List.of()).bounds());
        assertThat(new CellsType().check(new JsonText(JsonWriter.line(cells), null).parse()))
                .isEqualTo(cells);
    }

    @Test
    void tilesAreSavedAsReadableRowsAndADabChangesOneLine() {
        Rig rig = TileRig.of(project, "'-1,0': '0 1h . 12'");
        List<String> before = rig.text().lines().toList();
        assertThat(before).contains("        \"0,0\": \"1h  . 12  .  .  .  .  .  .  .  .  .  .  .  .  .\",");
        assertThat(before.stream().filter(line -> line.contains(" . ")))
                .hasSize(32)
                .doesNotHaveDuplicates();
        assertThat(rig.run("tile Ground 5 9 2; save").text().lines())
                .hasSameSizeAs(before)
                .filteredOn(line -> !before.contains(line))
                .hasSize(1);
        assertThat(new Rig(rig.bench.document().file()).text()).isEqualTo(rig.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '0,0': '1 x'               | Ground.tiles.rows.0,0: expected a tile such as 12
            'top': '1'                 | a row goes under its first cell's column and row
            '0,0': '1 2', '1,0': '3'   | another row has a tile in cell 1,0
            '9999999,0': '1'           | from the origin
            '0,0': '2000000'           | a tile's id goes from 0 to
            """)
    void badRowsAreRefusedWithTheirPlace(String rows, String message) {
        assertThatThrownBy(() -> TileRig.of(project, rows))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("test.scene.json:2")
                .hasMessageContaining(message);
    }

    @Test
    void undoingAStrokeWithANewTilesetGivesTheOriginalBytes() {
        Rig rig = TileRig.of(project, "'0,0': '0'");
        String before = rig.text();
        paint(rig, row("other.tileset.json", 5, 6));
        assertThat(rig.ask("tile Ground 1 0")).isEqualTo("1:6");
        assertThat(rig.run("undo").text()).isEqualTo(before);
        assertThat(rig.run("destroy Ground; undo").text()).isEqualTo(before);
    }

    @Test
    void stopOffersWhatWasPaintedAndNeverWhatAScriptSet() {
        Rig.script(project, "Digger", """
                double hardness; int id;
                public void start() {
                    Tiles tiles = game().find("Ground").get().tiles();
                    Cell cell = tiles.cellAt(new Vec2(20, 5));
                    hardness = tiles.property(cell, "hardness", Double.class).get();
                    tiles.set(cell.plus(0, 5), tiles.get(cell).get().withId(2).withFlip(true, false));
                    tiles.clear(cell);
                }""");
        Rig rig = TileRig.of(project, "'0,0': '0 0'", Rig.entity("A", "", "Digger"))
                .run("step 2; expect A.Digger.hardness == 3");
        assertThat(rig.ask("tile Ground 1 5") + rig.ask("tile Ground 1 0")).isEqualTo("2h.");
        paint(rig, row("other.tileset.json", 7, 8).moved(0, 1));
        rig.run("step; tile Ground 9 9 0; back; resume; pause; stop");
        assertThat(rig.bench.playMode().pendingEdits().all())
                .extracting(offer -> offer.after() + " " + offer.caveat())
                .containsExactly("2 cells NONE", "1 cell ABANDONED");
        rig.bench.playMode().pendingEdits().keep(offer -> offer.caveat() == KeepableEdit.Caveat.NONE);
        assertThat(Stream.of("1 0", "1 5", "1 1", "9 9").map(cell -> rig.ask("tile Ground " + cell)))
                .containsExactly("0", ".", "1:8", ".");
        assertThat(TileRig.layer(rig).tilesets()).hasSize(2);
    }

    @Test
    void aStampTurnsAndFlipsAsOnePicture() {
        Stamp stamp = row(TileRig.FILE, 1, 2);
        assertThat(stamp.turned().around(new Cell(0, 1)).codes())
                .containsEntry(new Cell(0, 0), TileCode.parse("1hd"))
                .containsEntry(new Cell(0, 1), TileCode.parse("2hd"));
        assertThat(stamp.turned().turned()).isEqualTo(stamp.flippedX().flippedY());
        assertThat(stamp.turned().turned().turned().turned()).isEqualTo(stamp);
    }

    @Test
    void aFillOnOpenGroundIsBounded() {
        Cells cells = TileRig.layer(TileRig.of(project, "'0,0': '0 . . 0', '0,2': '0 0 0 0'"))
                .rows();
        Area view = new Area(-5, -5, 4, 4);
        assertThat(CellShapes.flood(cells, new Cell(1, 0), view)).hasSize(6);
        assertThat(CellShapes.flood(cells, new Cell(-3, 0), view)).hasSize(94);
        assertThatThrownBy(() -> CellShapes.flood(cells, new Cell(-3, 0), Cells.RANGE))
                .hasMessageContaining("65,536 cells");
    }

    @Test
    void aTerrainChoosesEdgesAndCornersAndMendsThemWhenErased() {
        Tileset sheet = Tileset.sheet("ground.png", 16, 16, 0, 0, 4);
        Terrain grass = new Terrain(
                TileRig.FILE,
                sheet,
                TerrainSet.ofBlock("Grass", new Area(0, 0, 3, 3), cell -> cell.row() * 4 + cell.column()),
                1);
        TileLayer layer = TileLayer.of(16, 16);
        for (Cell cell : CellShapes.rectangle(new Area(0, 0, 3, 2))) {
            layer = grass.paint(layer, List.of(cell), false, 0).on(layer);
        }
        assertThat(ids(layer, new Area(0, 0, 3, 2))).isEqualTo("0 1 1 2 4 5 5 6 8 9 9 10");
        layer = grass.paint(layer, CellShapes.line(new Cell(0, 1), new Cell(3, 1)), true, 0)
                .on(layer);
        assertThat(ids(layer, new Area(0, 0, 3, 1))).isEqualTo("12 13 13 14 . . . .");
    }

    @Test
    void aCornerTerrainPutsTransitionsAroundWhatIsPainted() {
        List<TerrainSet.Marked> tiles = IntStream.range(1, 16)
                .mapToObj(id -> new TerrainSet.Marked(
                        id, List.of(id & 1, 0, (id >> 1) & 1, 0, 1, 0, (id >> 2) & 1, 0, id >> 3)))
                .toList();
        Terrain sand = new Terrain(
                TileRig.FILE,
                Tileset.sheet("", 16, 16, 0, 0, 4),
                new TerrainSet("Beach", TerrainSet.Kind.CORNERS, List.of("Sand"), tiles),
                1);
        TileLayer layer = sand.paint(TileLayer.of(16, 16), List.of(new Cell(1, 1)), false, 0)
                .on(TileLayer.of(16, 16));
        assertThat(ids(layer, new Area(0, 0, 2, 2))).isEqualTo("8 12 4 10 15 5 2 3 1");
        assertThat(sand.paint(layer, List.of(new Cell(1, 1)), true, 0).on(layer).rows())
                .isEqualTo(Cells.EMPTY);
    }

    @ParameterizedTest
    @CsvSource({
        "orthogonal, oddRows",
        "isometric, oddRows",
        "staggered, oddRows",
        "staggered, evenColumns",
        "hexagonal, evenRows",
        "hexagonal, oddColumns"
    })
    void theCellUnderAPointIsTheOneThatIsDrawnThere(String layout, String stagger) {
        Rig rig = TileRig.of(project, "")
                .run("set Ground.tiles.layout " + layout + "; set Ground.tiles.stagger " + stagger
                        + "; set Ground.tiles.width 30; set Ground.tiles.hexSide 8");
        Grid grid = new Grid(TileRig.layer(rig));
        new Area(-3, -3, 3, 3).cells().forEach(cell -> {
            Vec2 middle = grid.box(cell.column(), cell.row()).center();
            for (Vec2 corner : grid.outline(cell.column(), cell.row())) {
                assertThat(grid.cellAt(middle.plus(corner.minus(middle).times(0.97))))
                        .isEqualTo(cell);
            }
        });
    }

    @Test
    void aTilesetIsSavedWithoutDefaultsAndReadBackTheSame() {
        Tileset tileset =
                TileRig.of(project, "").bench.tilesets().get(TileRig.FILE).orElseThrow();
        SafeFile.write(project.resolve("copy"), tileset.text());
        assertThat(Tileset.read(project.resolve("copy"))).isEqualTo(tileset);
        assertThat(tileset.text())
                .contains("{\"id\": 1, \"collision\": \"oneWay\"}")
                .doesNotContain("margin");
    }

    @Test
    void playFromHereMovesTheFollowedEntityAndOffersNothing() {
        Rig rig = Rig.of(project, Rig.entity("Hero", ""), Rig.entity("Eye", "'camera': {'follow': 'hero', 'lag': 5}"));
        rig.bench.playMode().startNextAt(new Vec2(700, 30));
        rig.bench.signals().pause.emit();
        rig.bench.settle();
        rig.run("expect Hero.world.x == 700 and Eye.world.y == 30; stop; expect Hero.world.x == 0");
        assertThat(rig.bench.playMode().pendingEdits().all()).isEmpty();
        rig.run("play; expect Hero.world.x == 0");
    }

    private static String ids(TileLayer layer, Area area) {
        return area.cells().map(cell -> TileCode.text(layer.rows().get(cell))).collect(Collectors.joining(" "));
    }
}
