package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shortest way to each fault that random actions or damaged files have found. */
class FoundByMonkeysTest {
    @TempDir
    Path project;

    @Test
    void entitiesWhoseWorldTransformOverflowsCanStillBeEdited() {
        Rig rig = Rig.of(
                project,
                Rig.entity("A", "'transform': {'scaleX': 1e300}"),
                Rig.entity("B", "'parent': 'a', 'transform': {'x': 1e300, 'scaleX': 1e300}"));
        rig.edit(gesture -> {
            new TransformEdit(rig.bench.stage(), gesture, List.of(rig.node("b"))).move(new Vec2(1, 1));
            rig.bench
                    .entityEdits()
                    .reparent(
                            gesture,
                            List.of(rig.node("b")),
                            rig.bench.stage().world().root(),
                            null);
        });
        assertThat(rig.node("b").depth()).isEqualTo(1);
        rig.run("expect B.transform.x == 1e300");
    }

    @Test
    void aRecordingsEditsCannotBreakTheWorldsRules() {
        Rig rig = Rig.of(project, Rig.entity("A", "")).run("play; step");
        World world = rig.bench.stage().world();
        assertThat(List.of(
                        new PlannedEdit(1, "", new Address.OfEntity("b"), Fields.EMPTY),
                        new PlannedEdit(1, "", new Address.OfPart("a", Components.TRANSFORM), null),
                        new PlannedEdit(1, "", new Address.OfPart(World.ROOT, Components.PLACE), Fields.EMPTY),
                        new PlannedEdit(1, "", new Address.OfField(World.ROOT, Clock.TYPE, "frame"), Value.of(9))))
                .allMatch(edit -> edit.applyTo(world).isPresent());
        Consistency.check(rig.bench.stage());
    }
}
