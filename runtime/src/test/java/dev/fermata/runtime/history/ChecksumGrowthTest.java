package dev.fermata.runtime.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.world.ComponentType;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A component may gain fields of any type, at any depth, and its class may be renamed. */
class ChecksumGrowthTest {
    enum Kind {
        BREEZE,
        GALE
    }

    enum GrownKind {
        CALM,
        BREEZE,
        GALE
    }

    record Wind(double speed, int gusts, boolean warm, Kind kind) {}

    record GrownWind(String name, double speed, int gusts, boolean warm, GrownKind kind) {}

    record Leaf(double size) {}

    record GrownLeaf(double size, String color) {}

    record Tree(List<Leaf> leaves) {}

    record GrownTree(List<GrownLeaf> leaves) {}

    private static <T extends Record> long hash(Class<T> type, T initial, T component) {
        return new ComponentPacker(ComponentType.state("growing", type, initial)).hash(1, component);
    }

    @Test
    void aRecordOfPrimitivesMayGainText() {
        assertThat(hash(
                        GrownWind.class,
                        new GrownWind("", 0, 0, false, GrownKind.BREEZE),
                        new GrownWind("", 1.5, -2, true, GrownKind.GALE)))
                .isEqualTo(hash(Wind.class, new Wind(0, 0, false, Kind.BREEZE), new Wind(1.5, -2, true, Kind.GALE)))
                .isNotZero();
    }

    @Test
    void aRecordInsideAComponentMayGainAField() {
        assertThat(hash(GrownTree.class, new GrownTree(List.of()), new GrownTree(List.of(new GrownLeaf(2, "")))))
                .isEqualTo(hash(Tree.class, new Tree(List.of()), new Tree(List.of(new Leaf(2)))))
                .isNotEqualTo(hash(Tree.class, new Tree(List.of()), new Tree(List.of(new Leaf(3)))));
    }
}
