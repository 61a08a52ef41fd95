package dev.fermata.runtime.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTilesTest {
    private static final String VALUES = "values.tileset.json";

    @TempDir
    Path folder;

    /** Single quotes stand for double ones. */
    private RuleSet read(String rules) {
        Path file = folder.resolve("a.rules.json");
        SafeFile.write(
                file,
                ("{'format': 1, 'values': '" + VALUES + "', 'tileset': 'art', 'opaque': [9], 'rules': [\n" + rules
                                + "]}")
                        .replace('\'', '"'));
        return RuleSet.read(file);
    }

    private static TileLayer layer(String... rows) {
        Cells.Builder cells = Cells.EMPTY.builder();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                cells.set(column, row, TileCode.parse(rows[row].substring(column, column + 1)));
            }
        }
        return TileLayer.of(10, 10).withTileset(VALUES).withRows(cells.build());
    }

    private List<String> chosen(String rules, RuleLayer settings, String... rows) {
        TileLayer layer = layer(rows);
        RuleTiles tiles = new RuleTiles(new CompiledRules(read(rules)), settings, layer, layer, new RuleTiles.Cache());
        return texts(tiles::inDrawOrder);
    }

    /** Each tile with its position in pixels, from back to front. */
    private static List<String> texts(Consumer<TileSource.Visitor> tiles) {
        List<String> all = new ArrayList<>();
        tiles.accept((column, row, code, x, y, opacity) ->
                all.add(TileCode.text(code) + "@" + (10 * column + x) + "," + (10 * row + y)));
        return all;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {'pattern': ['1'], 'tiles': ['5']}, {'tiles': ['6']}                              ; 12.  ; 6@10,0 5@0,0
            {'pattern': ['1'], 'tiles': ['5'], 'stop': false}, {'tiles': ['6']}               ; 1    ; 6@0,0 5@0,0
            {'pattern': ['1'], 'tiles': ['9'], 'stop': false}, {'tiles': ['6']}               ; 1    ; 9@0,0
            {'tiles': ['5'], 'enabled': false}, {}, {'tiles': ['6']}                          ; 1    ; 6@0,0
            {'pattern': ['? ? ?', '!1|2 * ?', '? ? ?'], 'tiles': ['5'], 'flipX': true}        ; 121  ; 5@0,0 5h@20,0
            {'pattern': ['? . ?', '? 1 ?', '? ? ?'], 'tiles': ['5'], 'flipY': true, 'stop': false} ; 1 ; 5@0,0 5v@0,0
            {'pattern': ['? ? ?', '? . ?', '? 1 ?'], 'tiles': ['5']}                          ; 1    ; 5@0,-10
            {'pattern': ['.'], 'tiles': ['5']}                                                ; 1.1  ; ``
            {'tiles': ['1 2 / . 4h'], 'pivot': {'x': 0.5, 'y': 1}, 'offset': {'x': 1}}        ; 1    ; 1@-4,-10 2@6,-10 4h@6,0
            {'tiles': ['5'], 'every': {'column': 2, 'row': 1}, 'phase': {'column': 1}}        ; 1111 ; 5@10,0 5@30,0
            """)
    void rulesChooseInTheirOrder(String rules, String row, String expected) {
        assertThat(String.join(" ", chosen(rules, RuleLayer.of(""), row))).isEqualTo(expected);
    }

    @Test
    void aLevelWithEdgesIsFilledAndSaysWhatLiesBeyondThem() {
        RuleLayer level = new RuleLayer("", "", 0, 3, 1, List.of("Off"));
        assertThat(chosen("{'tiles': ['4'], 'group': 'Off'}, {'pattern': ['.'], 'tiles': ['5']}", level, "1"))
                .containsExactly("5@10,0", "5@20,0");
        String top = "{'pattern': ['? !1 ?', '? 1 ?', '? ? ?'], 'tiles': ['5'], 'outside': %d}";
        assertThat(chosen(top.formatted(0), level, "1")).hasSize(1);
        assertThat(chosen(top.formatted(1), level, "1")).isEmpty();
        assertThat(chosen(top.formatted(Rule.NO_MATCH), level, "1")).isEmpty();
    }

    @Test
    void chanceAndPatchesFollowTheSeed() {
        String[] full = Collections.nCopies(60, "1".repeat(60)).toArray(String[]::new);
        RuleLayer other = new RuleLayer("", "", 1, 0, 0, List.of());
        for (String rule : List.of("{'tiles': ['5', '6'], 'chance': 0.5}", "{'tiles': ['5'], 'patches': 4}")) {
            List<String> first = chosen(rule, RuleLayer.of(""), full);
            assertThat(first).hasSizeBetween(1400, 2200).isEqualTo(chosen(rule, RuleLayer.of(""), full));
            assertThat(chosen(rule, other, full)).isNotEqualTo(first);
        }
    }

    @Test
    void cachedChunksAreNeverStale() {
        CompiledRules rules = new CompiledRules(read("""
                {'pattern': ['1 ? ? ? ?', '? ? ? ? ?', '? ? . ? ?', '? ? ? ? ?', '? ? ? ? !2'], 'tiles': ['1', '2 3'],
                 'flipX': true, 'flipY': true, 'stop': false}, {'tiles': ['4'], 'chance': 0.7}"""));
        RuleTiles.Cache cache = new RuleTiles.Cache();
        RandomGenerator random = new SplittableRandom(1);
        TileLayer layer = layer();
        for (int i = 0; i < 150; i++) {
            Cell cell = new Cell(random.nextInt(-3, 19), random.nextInt(-3, 19));
            layer = layer.withRows(layer.rows()
                    .with(cell, TileCode.parse(List.of(".", "1", "2").get(random.nextInt(3)))));
            RuleTiles tiles = new RuleTiles(rules, RuleLayer.of(""), layer, layer, cache);
            assertThat(texts(visitor -> tiles.inDrawOrder(new Area(-20, -20, 40, 40), visitor)))
                    .isEqualTo(texts(tiles::inDrawOrder));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {'pattern': ['1 1', '1 1']}           ; a square of 1, 3, 5, 7 or 9 rows
            {'pattern': ['wall']}                 ; a pattern's cell is
            {'pattern': ['1000']}                 ; values go from 1 to 999
            {'tiles': ['1 2 3 4 5 6 7 8 9']}      ; at most 8 by 8
            {'tiles': ['x']}                      ; expected a tile
            {'chance': 50}                        ; chance goes from 0 to 1
            {'every': {'column': 0}}              ; every goes from 1 to 256
            {'inverted': [{'cells': '1:2'}]}      ; cells are listed as in
            """)
    void aBadRuleIsRefusedWithItsLine(String rule, String message) {
        assertThatThrownBy(() -> read(rule))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a.rules.json:2")
                .hasMessageContaining(message);
    }
}
