package dev.fermata.runtime.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputMapTest {
    @TempDir
    Path folder;

    private ProjectFile file(String settings) {
        SafeFile.write(folder.resolve(Project.FILE), settings.replace('\'', '"'));
        return new ProjectFile(folder.resolve(Project.FILE));
    }

    @Test
    void eachDeviceKeepsItsDefaultsUntilItIsNamed() {
        ProjectFile file = file("{'input': {'jump': ['Z']}, 'gamepad': {'fire': [], 'dash': ['left bumper']}}");
        ProjectSettings settings = file.read();
        assertThat(Stream.of("jump", "fire", "dash").map(settings::controls))
                .containsExactly(List.of("Z", "Pad A"), List.of("X"), List.of("Left Bumper"));

        file.write(settings);
        assertThat(file.read()).isEqualTo(settings);
        assertThat(file.file()).content().doesNotContain("Pad A");
    }

    @Test
    void aControlThatNoPadHasIsRefused() {
        assertThatThrownBy(file("{'gamepad': {'jump': ['Left Bumpr']}}")::read)
                .hasMessageContainingAll("gamepad.jump", "Left Bumpr", "Left Bumper");
    }
}
