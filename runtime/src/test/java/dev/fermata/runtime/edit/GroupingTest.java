package dev.fermata.runtime.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupingTest {
    @TempDir
    Path project;

    private Rig rig;

    @BeforeEach
    void open() {
        rig = Rig.of(
                project,
                Rig.entity("First", ""),
                Rig.entity("Arm", "'transform': {'x': 10, 'rotation': 90}, 'shape': {}"),
                Rig.entity("Hand", "'parent': 'arm', 'transform': {'x': 5}"),
                Rig.entity("Ball", "'transform': {'x': 30, 'y': 20}"),
                Rig.entity("Last", ""));
    }

    @Test
    void groupingAndUngroupingKeepPlacesAndOrder() {
        String before = rig.text();
        rig.edit(gesture -> grouping().group(gesture, List.of(rig.node("ball"), rig.node("arm")), "Group"));
        assertThat(tops()).containsExactly("First", "Group", "Last");
        rig.run("expect Group.transform.x == 20 and Group/Ball.world.x == 30 and Group/Arm/Hand.world.y ~ 5");

        rig.edit(gesture ->
                grouping().ungroup(gesture, List.of(rig.node("").children().get(1))));
        assertThat(rig.text()).isEqualTo(before);
        rig.run("undo; expect exists(Group/Ball); undo");
        assertThat(rig.text()).isEqualTo(before);
    }

    @Test
    void aParentThatHasComponentsOrIsReferredToStays() {
        rig.edit(gesture -> grouping().ungroup(gesture, List.of(rig.node("arm"))));
        assertThat(tops()).containsExactly("First", "Hand", "Arm", "Ball", "Last");
        rig.run("expect Hand.world.y ~ 5 and Hand.transform.rotation ~ 90");

        rig.edit(gesture -> {
            EntityNode group = grouping().group(gesture, List.of(rig.node("ball")), "Group");
            gesture.write(
                    new Address.OfField("last", Components.INFO, "properties"),
                    Fields.of("target", new Value.Ref(group.id())));
            grouping().ungroup(gesture, List.of(group));
        });
        assertThat(tops()).contains("Ball", "Group");
    }

    @Test
    void aGroupMadeInAPauseCanBeKept() {
        rig.run("play; step");
        rig.edit(gesture -> grouping().group(gesture, List.of(rig.node("ball"), rig.node("hand")), "Group"));
        rig.run("stop keep; expect Group/Ball.world.x ~ 30 and Group/Hand.world.y ~ 5");
    }

    @Test
    void anInstanceIsNotUngrouped() {
        rig.edit(gesture -> rig.bench.prefabEdits().make(gesture, List.of(rig.node("arm")), "Arm.prefab.json", "Arm"));
        assertThatThrownBy(() -> rig.edit(gesture -> grouping().ungroup(gesture, List.of(rig.node("arm")))))
                .hasMessageContaining("unlink it");
    }

    private Grouping grouping() {
        return rig.bench.playMode().activeWorld().grouping();
    }

    private List<String> tops() {
        return rig.node("").children().stream().map(EntityNode::label).toList();
    }
}
