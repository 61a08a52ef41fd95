package dev.fermata.editor.help;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.value.JsonText;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the manual's Java and JSON. The runtime's {@code ManualCommandsTest} checks its commands. */
class ManualExamplesTest {
    private static final String SCRIPT_IMPORTS = "import dev.fermata.api.*; import java.util.*;";

    /** What the examples about Fermata's own code leave out. */
    private static final String INTERNAL_IMPORTS = """
            import static org.assertj.core.api.Assertions.*;
            import dev.fermata.api.Component;
            import dev.fermata.api.Entity;
            import dev.fermata.api.Phase;
            import dev.fermata.api.Transform;
            import dev.fermata.editor.feature.*;
            import dev.fermata.editor.model.*;
            import dev.fermata.editor.ui.*;
            import dev.fermata.editor.ui.action.*;
            import dev.fermata.editor.ui.dock.*;
            import dev.fermata.runtime.console.*;
            import dev.fermata.runtime.engine.*;
            import dev.fermata.runtime.systems.*;
            import dev.fermata.runtime.workbench.*;
            import dev.fermata.runtime.world.*;
            import java.util.*;
            import org.junit.jupiter.api.Test;
            import context.Around.*;
            """.replace('\n', ' ');

    /** The variables and classes that the examples take for granted. */
    private static final String CONTEXT = "package context;" + SCRIPT_IMPORTS + """
            public class Around extends Script {
                public static java.nio.file.Path SAMPLES;
                public FrameInfo frame;
                public Entity hero;
                public Tiles ground;
                public Text speech;
                public String state;
                public double speed, sight;
                public int points;
                public dev.fermata.editor.ui.Updates updates;
                public dev.fermata.editor.model.Selection selection;
                public dev.fermata.runtime.play.ActiveWorld world;
                public javafx.scene.control.TextField filter;

                public void refresh() {}

                public static class WindModel {
                    public WindModel(Object world, Object selection, Object updates) {}
                    public void calm() {}
                    public boolean isBlowing() { return true; }
                }

                public static class WindPanel extends javafx.scene.layout.VBox {
                    public WindPanel(WindModel model, Object updates) {}
                }
            }
            """;

    private record Example(String page, String section, String text) {}

    private final ManualModel manual =
            new ManualModel(NewProject.installedSamples().resolveSibling("docs"));

    @Test
    void theJavaCompiles(@TempDir Path classes) {
        List<JavaFileObject> sources = new ArrayList<>(List.of(source("context", CONTEXT)));
        examplesIn("java")
                .forEach(example -> sources.add(source(
                        example.page() + "/" + example.section() + "-" + sources.size(),
                        "package example" + sources.size() + ";" + completed(example))));
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();

        List<String> options = List.of("-proc:none", "-d", classes.toString());
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, problems, options, null, sources)
                .call();

        assertThat(problems.getDiagnostics()).isEmpty();
        assertThat(compiled).isTrue();
    }

    @Test
    void theJsonParsesAndTheScenesAreReadWithoutAWarning() {
        for (Example example : examplesIn("json")) {
            String text = example.text().startsWith("\"") ? "{" + example.text() + "}" : example.text();
            assertThatCode(() -> new JsonText(text, null).parse()).as(text).doesNotThrowAnyException();
            if (text.contains("\"entities\": [")) {
                assertThat(SceneFile.parse(text).warnings()).as(text).isEmpty();
            }
        }
    }

    private List<Example> examplesIn(String language) {
        List<Example> examples = manual.sections()
                .flatMap(section -> section.blocks().stream()
                        .flatMap(ManualPage::subtree)
                        .filter(node -> node instanceof FencedCodeBlock code && language.equals(code.getInfo()))
                        .map(code -> new Example(section.file(), section.anchor(), ManualPage.textOf(code))))
                .toList();
        assertThat(examples).isNotEmpty();
        return examples;
    }

    /** A whole script must compile as it stands. Statements and test methods get a class around them. */
    private static String completed(Example example) {
        Map<Boolean, String> lines = example.text()
                .lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        String code = lines.get(false);
        boolean internal = List.of("embedding.md", "extending.md").contains(example.page());
        if (code.contains("public class ") || code.contains("public final class ")) {
            return (internal ? INTERNAL_IMPORTS : "") + example.text();
        }
        String members = code.startsWith("@Test") ? code : "void example() {" + code + "\n}";
        return (internal ? INTERNAL_IMPORTS : SCRIPT_IMPORTS) + lines.get(true)
                + "class Example extends context.Around {" + members + "}";
    }

    private static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(URI.create("manual:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }
}
