package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PrefabsTest extends WindowTest {
    private static final String MOON = "prefabs/Moon.prefab.json";

    @Test
    void aPrefabIsNestedVariedOverriddenAndEditedInPlace() {
        nestAndVary();
        settleOverrides();
        editInPlace();
        refuseACycle();
    }

    private void nestAndVary() {
        click(row("Moon"));
        name("make prefab", "Moon");
        click(row("Sun"));
        name("make prefab", "Sun");
        shortcut(KeyCode.D);
        type("#field-transform-y", "-150");
        type("#field-shape-width", "20");
        name("make variant", "Dwarf");
        assertThat(texts(".prefab-bar .label")).contains("Dwarf", "variant of Sun");

        click(row("Hero"));
        shortcut(KeyCode.G);
        expect("Group/Hero.world.x == -250");
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        expect("not exists(Group) and Hero.transform.x == -250");
    }

    private void settleOverrides() {
        click("#step");
        onFx(() -> context().selection().set("moon"));
        pulse(1);
        type("#field-shape-radius", "20");
        type("#field-transform-y", "7");
        click("#fold-overrides");
        assertThat(texts("#overrides .label"))
                .containsExactly("Moon.transform.y", "0 → 7", "Moon.shape.radius", "12 → 20");

        onFx(window.workspace()::requestFocus);
        keys(KeyCode.SHIFT, KeyCode.O);
        keys(KeyCode.DELETE);
        expect("@moon.transform.y == 0");
        click("#apply-override .arrow-button");
        choose("Apply to Moon");
        assertThat(text("#fold-overrides")).isEqualTo("No overrides");
        click("#stop");
        expect("\"Sun 2\"/Moon.shape.radius == 20");
    }

    private void editInPlace() {
        Point2D moon = at(120, 0);
        String hero = colorAt(-250, 150);
        click("#edit-in-place");
        pulse(3);
        assertThat(fromFx(() -> context().document().prefabFile())).contains(MOON);
        assertThat(at(0, 0).distance(moon)).isLessThan(2);
        assertThat(colorAt(0, 0)).isEqualTo("#00ffff");
        assertThat(colorAt(-370, 150)).isNotIn(hero, colorAt(-330, 90));

        click(moon);
        type("#field-shape-radius", "25");
        click("#leave-prefab");
        pulse(2);
        expect("@moon.shape.radius == 25 and \"Sun 2\"/Moon.shape.radius == 25 and \"Sun 2\".shape.width == 20");
        assertThat(fromFx(() -> window.tabs().count())).isEqualTo(1);
    }

    private void refuseACycle() {
        click("#edit-prefab");
        pulse(3);
        List<String> said = new ArrayList<>();
        onFx(() -> context().document().messages().connect(message -> said.add(message.text())));
        drag(middle(".asset-name", "Dwarf"), at(40, 40));
        expect("entities == 1");
        assertThat(said)
                .anyMatch(line ->
                        line.contains(MOON + " -> prefabs/Dwarf.prefab.json -> prefabs/Sun.prefab.json -> " + MOON));
    }

    private void name(String command, String name) {
        command(command);
        robot.write(name, 0);
        keys(KeyCode.ENTER);
        pulse(2);
    }
}
