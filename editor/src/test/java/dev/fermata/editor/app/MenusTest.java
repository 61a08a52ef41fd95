package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.junit.jupiter.api.Test;

class MenusTest extends WindowTest {
    @Test
    void theFeaturesActionsMakeUpTheMenuBar() {
        List<Menu> menus = find(".menu-bar", MenuBar.class).getMenus();

        assertThat(menus)
                .extracting(Menu::getText)
                .containsExactly(
                        "_File",
                        "_Edit",
                        "E_ntity",
                        "_Assets",
                        "_Tiles",
                        "S_cripts",
                        "_View",
                        "_Play",
                        "Ta_ke",
                        "_Samples",
                        "_Help");
        assertThat(outline(menus.get(1).getItems()))
                .isEqualTo(
                        "Undo, Redo, |, Cut, Copy, Paste, Duplicate, Delete, Rename, |, Select all, Select none, |, "
                                + "Select tool, Move tool, Rotate tool, Scale tool, Collider tool, Pivot tool, Path tool, Prefab brush, Ruler, Snap, |, Snap to the grid, Snap to neighbours, Drag by whole pixels, |, Preferences…");
        assertThat(outline(menus.get(0).getItems())).contains("Open project…, Open recent, |, Save,");
        assertThat(outline(menus.get(2).getItems())).endsWith("Add to the scene on Stop, |, Arrange, Animation");
        assertThat(outline(menus.get(9).getItems())).contains("Meadow, Orrery");

        command("sample orrery");
        pulse(2);
        assertThat(fromFx(() -> context().project().folder().root())).isEqualTo(home.resolve("state/samples/orrery"));
    }

    @Test
    void aFeatureCanAddToAGroupAndDeclareAMenuOfItsOwn() {
        MenuGroup weather = new MenuGroup(MenuId.inBar("_Weather", 72), 10);
        ActionId calm = ActionId.named("calm", "Calm")
                .in(weather, 10)
                .in(MenuGroup.HELP, 15)
                .build();

        List<Menu> menus = fromFx(() -> {
            context().actions().bind(calm, () -> {});
            return context().menus().bar().getMenus();
        });

        assertThat(menus).extracting(Menu::getText).containsSequence("_Play", "_Weather", "Ta_ke");
        assertThat(outline(menus.get(menus.size() - 1).getItems()))
                .isEqualTo("Manual, Take the tour, Find a command, Calm, Keyboard shortcuts, |, About Fermata");
    }

    @Test
    void anIdThatIsTakenIsRefused() {
        assertThatThrownBy(() -> context()
                        .actions()
                        .bind(ActionId.named("save", "Save too").build(), () -> {}))
                .hasMessage("two actions have the id save");
    }

    private static String outline(List<MenuItem> items) {
        return items.stream()
                .map(item -> item instanceof SeparatorMenuItem ? "|" : item.getText())
                .collect(Collectors.joining(", "));
    }
}
