package dev.fermata.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EdgeScrollTest {
    private static final long PULSE = 20_000_000;

    private final EdgeScroll scroll = new EdgeScroll();
    private long now;

    @Test
    void aDragScrollsTowardsTheEdgeThatItRestsAtAndFasterBeyondIt() {
        assertThat(rest(200, 150, 50)).isEqualTo(Vec2.ZERO);
        assertThat(rest(2, 150, 3)).as("in passing").isEqualTo(Vec2.ZERO);
        Vec2 left = rest(2, 150, 50);
        assertThat(left.x()).isNegative();
        assertThat(left.y()).isZero();
        assertThat(rest(200, 340, 50).y()).isGreaterThan(2 * left.length());
        assertThat(scroll.step(now + PULSE, Optional.empty(), new Vec2(400, 300)))
                .isEqualTo(Vec2.ZERO);
    }

    @Test
    void aPressNearTheEdgeScrollsOnlyOnceItMovesOutward() {
        scroll.pressedAt(new Vec2(390, 150));
        assertThat(rest(391, 160, 50)).isEqualTo(Vec2.ZERO);
        assertThat(rest(399, 160, 50).x()).isPositive();
    }

    private Vec2 rest(double x, double y, int pulses) {
        Vec2 scrolled = Vec2.ZERO;
        for (int i = 0; i < pulses; i++) {
            now += PULSE;
            scrolled = scrolled.plus(scroll.step(now, Optional.of(new Vec2(x, y)), new Vec2(400, 300)));
        }
        return scrolled;
    }
}
