package dev.fermata.runtime.script.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each piece of project code here sets a system property when it runs. */
class TrustTest {
    @TempDir
    Path project;

    private final String ran = "fermata.test." + UUID.randomUUID();
    private final String mark = "System.setProperty(\"" + ran + "\", \"yes\")";

    private Rig open() {
        Rig rig = Rig.of(project, Rig.entity("A", "", "Runner"));
        assertThat(rig.bench.scriptProblems()).isEmpty();
        return rig;
    }

    @Test
    void aJarsCompilerPluginDoesNotStart() throws IOException {
        Jars.write(
                project, "Eager", """
                import com.sun.source.util.*;
                public class Eager implements Plugin {
                    static { %s; }
                    public String getName() { return "eager"; }
                    public boolean autoStart() { return true; }
                    public void init(JavacTask task, String... arguments) {}
                }""".formatted(mark), Map.of("META-INF/services/com.sun.source.util.Plugin", "Eager"));
        Rig.script(project, "Runner", "");
        open();
        assertThat(System.getProperty(ran)).isNull();
    }

    @Test
    void anAnnotationOnAFieldInitialisesNothingUntilTheProjectIsTrusted() {
        Rig.script(project, "Runner", """
                enum Kind { A; static { %s; } }
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                @interface Tag { Kind value(); String NOTE = %s; }
                @Tag(Kind.A) @Hint(max = 9) public int size = 3;
                """.formatted(mark, mark));
        Rig rig = open();
        assertThatThrownBy(() -> rig.run("set A.Runner.size 10")).hasMessageContaining("9 or less");
        assertThat(System.getProperty(ran)).isNull();

        rig.bench.scripts().trust();
        assertThat(rig.ask("get A.Runner.size")).isEqualTo("3");
    }
}
