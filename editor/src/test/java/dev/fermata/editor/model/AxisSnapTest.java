package dev.fermata.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxisSnapTest {
    private static final double GRID = 16;
    private static final double ZOOM = 4;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a box of a cell fills a cell, 16, 0.5, 9, 16",
        "a box of two cells fills two, 32, 0.5, 7, 0",
        "a small box goes to the middle of a cell, 8, 0.5, 5, 4",
        "or to its side, 8, 0.5, 7, 8",
        "a pivot on an edge snaps alone, 24, 1, 1, 8",
        "a pivot off the middle snaps like an edge, 16, 0.25, 11, 12",
        "a point goes to a line, 0, 0.5, 9, 16"
    })
    void edgesAndPivotsSnapToTheGrid(String rule, double size, double pivot, double wanted, double left) {
        assertThat(landed(wanted, size, pivot, List.of(), GRID)).isEqualTo(left);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a box close to a wall touches it, 16, 12, 13",
        "the grid doesn't sink it into the wall, 16, 10, 13",
        "nor one that is larger than a cell, 24, 14, 5",
        "further off the grid has it, 16, 5, 0",
        "and so it does deep inside, 16, 33, 32"
    })
    void aSolidFaceComesBeforeTheGrid(String rule, double size, double wanted, double left) {
        SnapLine wall = new SnapLine(SnapLine.Side.LOW, 29, -100, 100, true);
        assertThat(landed(wanted, size, 0.5, List.of(wall), GRID)).isEqualTo(left);
    }

    @Test
    void aBoxLinesUpWithNeighboursThatAreNear() {
        assertThat(landed(4, 16, 0.5, List.of(new SnapLine(SnapLine.Side.LOW, 5, 40, 50, false)), 0))
                .isEqualTo(5);
        assertThat(landed(4, 16, 0.5, List.of(new SnapLine(SnapLine.Side.PIVOT, 11, 40, 50, false)), 0))
                .isEqualTo(3);
        assertThat(landed(4, 16, 0.5, List.of(new SnapLine(SnapLine.Side.LOW, 5, 400, 500, false)), 0))
                .isEqualTo(4);
        assertThat(landed(4, 16, 0.5, List.of(new SnapLine(SnapLine.Side.LOW, 4.5, 40, 50, false)), 0))
                .as("not between two pixels")
                .isEqualTo(4);
    }

    private static double landed(double left, double size, double pivot, List<SnapLine> lines, double grid) {
        Vec2 at = new Vec2(left + pivot * size, 0);
        return left
                + AxisSnap.find(new Footprint(new Rect(left, 0, size, size), at, at), lines, grid, ZOOM, true)
                        .map(AxisSnap::shift)
                        .orElse(0.0);
    }
}
