package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YSortTest {
    @TempDir
    Path project;

    @Test
    void whatStandsLowerIsInFrontAndADrawOrderStillComesFirst() {
        Rig rig = Rig.of(
                project,
                Rig.entity("Bird", "'shape': {'order': 1}, 'ySort': {}, 'transform': {'y': -90}"),
                Rig.entity("Hero", "'shape': {}, 'ySort': {}, 'transform': {'y': 10}"),
                Rig.entity("Hat", "'parent': 'hero', 'shape': {}, 'transform': {'y': -80}"),
                Rig.entity("Tree", "'shape': {}, 'ySort': {'offset': 15}, 'transform': {'y': -10, 'scaleY': -2}"),
                Rig.entity("Floor", "'shape': {}, 'transform': {'y': 50}"));
        assertThat(drawn(rig)).containsExactly("floor", "hero", "hat", "tree", "bird");
        rig.run("play\nstep\nset Hero.transform.y 21");
        assertThat(drawn(rig)).containsExactly("floor", "tree", "hero", "hat", "bird");
        rig.run("back");
        assertThat(drawn(rig)).containsExactly("floor", "hero", "hat", "tree", "bird");
    }

    @Test
    void aGroupSortsEachChildAmongAllOthers() {
        Rig rig = Rig.of(
                project,
                Rig.entity("Wood", "'ySort': {'children': true, 'offset': 5}"),
                Rig.entity("Near", "'parent': 'wood', 'shape': {}, 'transform': {'y': 20}"),
                Rig.entity("Crown", "'parent': 'near', 'shape': {}, 'transform': {'y': -70}"),
                Rig.entity("Far", "'parent': 'wood', 'shape': {}, 'transform': {'y': 10}"),
                Rig.entity("Tall", "'parent': 'wood', 'shape': {}, 'ySort': {'offset': 40}"),
                Rig.entity("Hero", "'shape': {}, 'ySort': {}, 'transform': {'y': 22}"));
        assertThat(drawn(rig)).containsExactly("far", "hero", "near", "crown", "tall");
    }

    private static List<String> drawn(Rig rig) {
        return rig
                .bench
                .openProject()
                .assets()
                .newDrawListBuilder()
                .drawList(
                        rig.bench.editable().world(),
                        rig.bench.editable().transforms(),
                        new Rect(-200, -200, 400, 400),
                        1)
                .stream()
                .map(drawing -> drawing.entity().id())
                .toList();
    }
}
