package dev.fermata.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;

import org.dyn4j.geometry.Rotation;
import org.junit.jupiter.api.Test;

class StrictDyn4jTest {
    @Test
    void theCopyOnTheClassPathComputesWithStrictMath() {
        for (int i = 0; i < 10_000; i++) {
            assertThat(new Rotation(i * 0.01).getSint()).isEqualTo(StrictMath.sin(i * 0.01));
        }
    }
}
