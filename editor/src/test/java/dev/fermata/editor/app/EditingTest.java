package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest extends WindowTest {
    @ParameterizedTest(name = "paused: {0}")
    @ValueSource(booleans = {false, true})
    void everyEditingFeatureWorksAndCanBeUndone(boolean paused) throws IOException {
        command("trust");
        if (paused) {
            click("#step");
        }
        Snapshot before = fromFx(() -> context().world().editable().world().snapshot());
        selectAndTransform();
        createAndArrange();
        useTheInspector();
        useTheHierarchy();
        useAssetsAndPrefabs();
        assertThat(fromFx(() -> context().document().isUnsaved())).isEqualTo(!paused);

        onFx(() -> IntStream.range(0, 100)
                .forEach(i -> context().actions().get(EditActions.UNDO).run()));
        assertThat(fromFx(() -> context().world().editable().world().snapshot()))
                .isEqualTo(before);
        assertThat(fromFx(() -> context().document().isUnsaved())).isFalse();
    }

    @Test
    void theInspectorsControlsEditWhatIsSelectedNow() {
        click(row("Hero"));
        Node field = find("#field-transform-x");
        click(row("Mark"));
        assertThat(find("#field-transform-x")).isSameAs(field);
        type("#field-transform-x", "77");
        expect("Mark.transform.x == 77 and Hero.transform.x != 77");

        for (String typed : List.of("#field-transform-y", "#field-name")) {
            click(row("Hero"));
            click(typed);
            robot.write("55", 0);
            onFx(() -> context().actions().get(SharedActions.SELECT_NONE).run());
            pulse(1);
            assertThat(shown(typed, Node.class)).isEmpty();
        }
        expect("\"55\".transform.y == 55 and Mark.transform.y != 55");
    }

    private void selectAndTransform() {
        click(at(250, -150));
        robot.press(KeyCode.SHIFT);
        click(at(120, 0));
        robot.release(KeyCode.SHIFT);
        assertThat(selected()).containsExactly("Mark", "Moon");
        drag(at(-300, 100), at(-200, 200));
        assertThat(selected()).containsExactly("Hero");

        drag(at(-205, 150), at(-185, 170));
        keys(KeyCode.DOWN);
        expect("Hero.transform.x == -230 and Hero.transform.y == 151");
        click("#snap");
        drag(at(-240, 140), at(-215, 120));
        expect("Hero.transform.x == -204 and Hero.transform.y == 132");
        hold(at(-218, 118), at(0, 200));
        keys(KeyCode.ESCAPE);
        robot.release(MouseButton.PRIMARY);
        expect("Hero.transform.x == -204");

        keys(KeyCode.R);
        drag(at(-147, 132), at(-90, 132));
        keys(KeyCode.E);
        drag(at(-140, 132), at(-202, 204));
        expect("Hero.transform.scaleX == 2 and Hero.transform.scaleY == 1 and Hero.transform.rotation == 90");
        keys(KeyCode.W);
        click("#snap");
    }

    private void createAndArrange() {
        click("#create");
        click("#menu-create-rectangle");
        keys(KeyCode.F2);
        robot.write("Box", 0);
        keys(KeyCode.ENTER);
        shortcut(KeyCode.D);
        List<String> cycle = IntStream.range(0, 3)
                .mapToObj(i -> {
                    click(at(-4, -4));
                    return selected().get(0);
                })
                .toList();
        assertThat(cycle).containsExactly("Box 2", "Box", "Sun");

        click(row("Box 2"));
        shortcut(KeyCode.X);
        shortcut(KeyCode.V);
        expect("Box.world.x == -10 and \"Box 2\".world.x == 6");
        shortcut(KeyCode.Z);
        click(at(150, 100));
        shortcut(KeyCode.V);
        shortcut(KeyCode.V);
        expect("\"Box 2\".world.x == 150 and \"Box 2\".world.y == 100 and \"Box 3\".world.x == 166");
        shortcut(KeyCode.Z);
        click(row("Box 2"));
        robot.press(KeyCode.SHORTCUT);
        click(row("Hero"));
        robot.release(KeyCode.SHORTCUT);
        command("align bottom");
        expect("\"Box 2\".transform.y == 140");
    }

    private void useTheInspector() {
        type("#field-shape-fill", "00ff00");
        expect("Hero.shape.fill == \"#00ff00\" and \"Box 2\".shape.fill == \"#00ff00\"");
        click(row("Hero"));
        click("#field-Walker-friend");
        choose("Sun/Moon");
        expect("Hero.Walker.friend == Moon");
        drag(row("Mark"), middle("#field-Walker-friend"));
        click("#add-component");
        robot.write("Spin", 0);
        choose("Spinner");
        drag(middle("Speed"), middle("Speed").add(30, 0));
        expect("Hero.Walker.friend == Mark and Hero.Spinner.speed == 210");
        click("#revert-Spinner-speed");
        click("#field-tags .add-item");
        robot.write("player", 0);
        keys(KeyCode.ENTER);
        type("#field-properties .text-field", "lives");
        robot.write("3", 0);
        keys(KeyCode.ENTER);
        expect("Hero.Spinner.speed == 180 and Hero.tags.0 == player and Hero.properties.lives == 3");
    }

    @Test
    void theHierarchyScrollsJustFarEnoughToShowTheSelection() {
        for (int i = 0; i < 24; i++) {
            onFx(() -> context()
                    .placer()
                    .create(
                            EntityData.named("new", "Thing"),
                            Vec2.ZERO,
                            context().world().editable().world().root()));
            pulse(1);
            VirtualFlow<?> flow = find("#hierarchy .virtual-flow", VirtualFlow.class);
            IndexedCell<?> last = fromFx(flow::getLastVisibleCell);
            assertThat(last.getIndex()).isEqualTo(flow.getCellCount() - 1);
            assertThat(last.getLayoutY() + last.getHeight()).isLessThanOrEqualTo(flow.getHeight());
        }
        VirtualFlow<?> flow = find("#hierarchy .virtual-flow", VirtualFlow.class);
        assertThat(fromFx(flow::getFirstVisibleCell).getIndex()).isPositive();
        onFx(() -> context().selection().set("moon"));
        pulse(1);
        assertThat(fromFx(flow::getFirstVisibleCell).getIndex()).isEqualTo(1);
    }

    private void useTheHierarchy() {
        drag(row("Hero"), row("Moon"));
        expect("Sun/Moon/Hero.world.x ~ -204 and Hero.world.y ~ 132");
        drag(row("Box"), row("Sun").add(0, -10));
        assertThat(fromFx(() -> context()
                        .world()
                        .editable()
                        .world()
                        .root()
                        .children()
                        .get(0)
                        .label()))
                .isEqualTo("Box");
        keys(KeyCode.H);
        click(row("Sun"));
        keys(KeyCode.L);
        click(at(-14, -14));
        assertThat(selected()).as("neither hidden nor locked is picked").isEmpty();
        click("#hierarchy-filter");
        robot.write("player", 0);
        pulse(1);
        assertThat(find("#hierarchy", ListView.class).getItems().size())
                .as("the match and its ancestors")
                .isEqualTo(3);
        keys(KeyCode.ESCAPE);
    }

    private void useAssetsAndPrefabs() throws IOException {
        chosen.add(home.resolve("sheet.png"));
        ImageFile.write(chosen.get(0), ImageFile.blank(64, 32));
        click("#import");
        pulse(2);
        onFx(() -> {
            Node cell = find("sheet.png");
            Point2D at = cell.localToScreen(0, 0);
            cell.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY() - 100, false, null));
        });
        choose("Slice into cells…");
        click("Slice");
        pulse(2);
        type("#assets-search", "sheet 1");
        drag(middle(".asset-name", "sheet 1"), at(200, 100));
        click("#assets-search");
        keys(KeyCode.ESCAPE);
        expect(
                "\"sheet 1\".sprite.region.x == 16 and \"sheet 1\".sprite.image == \"images/sheet.png\" and \"sheet 1\".world.x == 200");

        command("make prefab");
        robot.write("Gem", 0);
        keys(KeyCode.ENTER);
        pulse(2);
        drag(middle(".asset-name", "Gem"), at(300, 100));
        type("#field-sprite-order", "4");
        click("#apply-prefab");
        expect("\"sheet 1\".sprite.order == 4 and Gem.world.x == 300");
        type("#field-sprite-order", "5");
        click("#revert-prefab");
        expect("Gem.sprite.order == 4");

        click(middle(".asset-name", "Gem"));
        click("#prefab-brush");
        drag(at(100, -100), at(116, -100));
        assertThat(selected()).containsExactly("Gem 2", "Gem 3");
        keys(KeyCode.ESCAPE);
        hold(at(100, -100), middle("#field-name"));
        double left = fromFx(() -> context().view().transform().region().x());
        pulse(15);
        assertThat(fromFx(() -> context().view().transform().region().x()))
                .as("a drag past the edge scrolls")
                .isGreaterThan(left);
        robot.release(MouseButton.PRIMARY);
    }
}
