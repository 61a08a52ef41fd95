package dev.fermata.runtime.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Vec2;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.transform.Matrix;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PolylineTest {
    private static final List<Vec2> SQUARE = List.of(Vec2.ZERO, new Vec2(100, 0), new Vec2(100, 100), new Vec2(0, 100));

    @Test
    void anOpenPathStopsAtItsEndsAndAClosedOneGoesRound() {
        Polyline open = new Polyline(PathShape.polyline(SQUARE), Matrix.IDENTITY);
        assertThat(open.length()).isEqualTo(300);
        assertThat(List.of(open.pointAt(-5), open.pointAt(150), open.pointAt(999)))
                .containsExactly(Vec2.ZERO, new Vec2(100, 50), new Vec2(0, 100));
        assertThat(open.directionAt(100, false)).isEqualTo(new Vec2(0, 1));
        assertThat(open.distanceAlong(new Vec2(130, 20))).isEqualTo(120);
        assertThat(open.contains(new Vec2(50, 50))).isFalse();

        Polyline closed = new Polyline(PathShape.polygon(SQUARE), Matrix.IDENTITY);
        assertThat(List.of(closed.pointAt(-25), closed.pointAt(425))).containsExactly(new Vec2(0, 25), new Vec2(25, 0));
    }

    @Test
    void aConcaveZoneLeavesOutItsNotch() {
        List<Vec2> points =
                List.of(Vec2.ZERO, new Vec2(50, 60), new Vec2(100, 0), new Vec2(100, 100), new Vec2(0, 100));
        Polyline zone = new Polyline(PathShape.polygon(points), Matrix.IDENTITY);
        assertThat(zone.contains(new Vec2(50, 80))).isTrue();
        assertThat(zone.contains(new Vec2(50, 30))).isFalse();
        assertThat(zone.contains(new Vec2(-1, 60))).isFalse();
    }

    @Test
    void aClosedCurveThroughASquaresCornersIsNearlyTheirCircle() {
        Polyline curve = new Polyline(PathShape.polygon(SQUARE).withSmooth(true), Matrix.IDENTITY);
        assertThat(curve.points()).isEqualTo(SQUARE);
        assertThat(curve.corners())
                .allSatisfy(corner ->
                        assertThat(corner.distanceTo(new Vec2(50, 50))).isCloseTo(70.7, within(3.5)));
    }

    @Test
    void repeatedPointsAndASinglePointGiveNumbers() {
        Vec2 end = new Vec2(10, 0);
        Polyline repeated = new Polyline(PathShape.polyline(List.of(Vec2.ZERO, Vec2.ZERO, end, end)), Matrix.IDENTITY);
        assertThat(List.of(repeated.pointAt(0), repeated.pointAt(10))).containsExactly(Vec2.ZERO, end);
        assertThat(List.of(repeated.directionAt(0, false), repeated.directionAt(10, false)))
                .containsOnly(new Vec2(1, 0));
        Polyline point = new Polyline(PathShape.polygon(List.of(end)).withSmooth(true), Matrix.IDENTITY);
        assertThat(point.pointAt(3)).isEqualTo(end);
        assertThatThrownBy(() -> PathShape.polyline(List.of())).hasMessage("points must have 1 to 10000 points, not 0");
    }

    @ParameterizedTest
    @EnumSource(Ease.class)
    void anEasingGoesFromZeroToOneWithoutAJump(Ease ease) {
        assertThat(List.of(ease.at(0), ease.at(1))).containsExactly(0.0, 1.0);
        for (int i = 0; i < 1000; i++) {
            assertThat(ease.at((i + 1) / 1000.0)).isCloseTo(ease.at(i / 1000.0), within(0.02));
        }
    }
}
