package dev.fermata.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.history.History;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class JointStateTest {
    @Test
    void theSignOfAnImpulseThatIsNoNumberChangesNoChecksum() {
        assertThat(checksumWith(Double.longBitsToDouble(0xfff8L << 48)))
                .isEqualTo(checksumWith(Double.NaN))
                .isNotEqualTo(checksumWith(0));
    }

    private static long checksumWith(double impulse) {
        EntityData entity =
                EntityData.named("a", "").with(JointState.TYPE, new JointState(1, 0, 0, 0, impulse, 0, 0, 0, 0, 0));
        return new History(new World(new Snapshot(Snapshot.EMPTY.root(), List.of(entity))), 0).checksum();
    }
}
