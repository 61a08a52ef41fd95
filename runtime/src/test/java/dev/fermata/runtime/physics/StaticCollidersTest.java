package dev.fermata.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.play.BusyScene;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaticCollidersTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "step 20",
                "destroy E3; step",
                "back 5; step 8",
                "timescale 0; step 2; timescale 1; step 2",
                "set E3.pauseMode always; step"
            })
    void thoseThatAreLeftAloneAreNotLoadedAgain(String commands, @TempDir Path few, @TempDir Path many) {
        assertThat(bodiesLoaded(many, 1000, commands)).isPositive().isEqualTo(bodiesLoaded(few, 10, commands));
    }

    private static long bodiesLoaded(Path project, int colliders, String commands) {
        Rig rig = BusyScene.open(project, colliders, "collider").run("play; step 10");
        PhysicsSystem physics = (PhysicsSystem) rig.play().simulation().named("physics");
        long before = physics.loadCount();
        assertThat(rig.run(commands).said(Message.Level.ERROR)).isEmpty();
        return physics.loadCount() - before;
    }
}
