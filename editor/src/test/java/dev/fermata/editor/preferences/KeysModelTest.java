package dev.fermata.editor.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeysModelTest {
    private static final ActionId SAVE =
            ActionId.named("save", "Save").keys("Shortcut+S").build();
    private static final ActionId ROTATE =
            ActionId.named("rotate", "Rotate").keys("E").build();
    private static final ActionId ERASE =
            ActionId.named("erase", "Erase").keys("E").build();

    @TempDir
    Path home;

    private Settings settings;
    private KeysModel model;

    @BeforeEach
    void open() {
        settings = new Settings(new UserFolders(home, home));
        model = new KeysModel(List.of(SAVE, ROTATE, ERASE), settings, OperatingSystem.LINUX);
    }

    @Test
    void aKeyThatAnotherHasIsAConflictOnBothUntilOneGivesItUp() {
        assertThat(model.conflicts()).isZero();
        model.add(ERASE, KeyCombination.valueOf("Ctrl+S"));
        assertThat(model.rows("conflicts"))
                .extracting(KeysModel.Row::conflict)
                .containsExactly("Also: Save", "Also: Erase");

        model.takeFromRivals(ERASE);
        assertThat(model.conflicts()).isZero();
        assertThat(model.rows("")).extracting(KeysModel.Row::keys).containsExactly("E, Ctrl+S", "E", "");

        model.reset(SAVE);
        model.reset(ERASE);
        assertThat(model.isChanged()).isFalse();
    }

    @Test
    void everyKeyComesBackAtTheNextLaunch() {
        List<KeyCombination> keys = Arrays.stream(KeyCode.values())
                .map(code -> new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, true, true, false, false))
                .flatMap(event -> model.combination(event).stream())
                .toList();
        model.set(SAVE, keys);
        settings.save();

        assertThat(new Settings(new UserFolders(home, home)).keymap().keys(SAVE, OperatingSystem.LINUX))
                .isEqualTo(keys);
    }

    @Test
    void aDamagedSettingLosesOnlyWhatIsDamaged() {
        SafeFile.write(home.resolve("settings.json"), """
                {"keys": {"save": ["Ctrl+Nothing", 3, "", "F4"], "erase": "E"}, "interfaceScale": 1e9}""");
        Settings read = new Settings(new UserFolders(home, home));

        assertThat(read.keymap().changed()).containsOnlyKeys("save");
        assertThat(read.keymap().keys(SAVE, OperatingSystem.LINUX)).contains(KeyCombination.valueOf("F4"));
        assertThat(new InterfaceScale(read).percent()).isEqualTo(InterfaceScale.AUTOMATIC);
    }
}
