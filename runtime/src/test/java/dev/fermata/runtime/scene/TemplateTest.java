package dev.fermata.runtime.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateTest {
    @Test
    void noScriptHidesATypeOfTheApi(@TempDir Path folder) {
        Stream.of(Template.values()).forEach(template -> template.writeTo(folder));

        assertThat(namesIn(folder.resolve("scripts")))
                .isNotEmpty()
                .doesNotContainAnyElementsOf(namesIn(Path.of("src/main/java/dev/fermata/api")));
    }

    private static List<String> namesIn(Path folder) {
        return Folders.files(folder).stream().map(Folders::name).toList();
    }
}
