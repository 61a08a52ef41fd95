package dev.fermata.runtime.script.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompilerHintsTest {
    @Test
    void anErrorSaysWhatToImportOrWhichHookWasMeant() {
        List<String> errors = compile("Mover", """
                import dev.fermata.api.*; import dev.fermata.api.physics.*;
                public class Mover extends Script {
                    Object ease = Ease.IN;
                    Deque<String> queue;
                    Unheard other;
                    Object mover = Mover.floating();
                    @Override public void update() {}
                    @Override public void onClick(Entity button) {}
                    @Override
                    public void onCollision(Entity other) {}
                }""");
        assertThat(errors)
                .satisfiesExactly(
                        error -> assertThat(error)
                                .startsWith("3:")
                                .endsWith("; add import dev.fermata.api.motion.Ease;"),
                        error -> assertThat(error).endsWith("; add import java.util.Deque;"),
                        error -> assertThat(error).endsWith("location: class Mover"),
                        error -> assertThat(error).endsWith("whose full name is dev.fermata.api.physics.Mover"),
                        error -> assertThat(error).endsWith("; the hook is update(FrameInfo)"),
                        error -> assertThat(error).endsWith("that implements dev.fermata.api.menu.ButtonListener"),
                        error -> assertThat(error)
                                .contains("the hooks are start(), update(FrameInfo)", "onContactBegin(Hit)"));
    }

    @Test
    void codeThatDoesNothingGetsAWarningAndOtherCodeNone() {
        assertThat(compile("Hero", """
                import dev.fermata.api.*;
                public class Hero extends Script implements Ticking {
                    public void Start() {}
                    public void onContactBegin(Entity other) {}
                    public void update(FrameInfo frame) {
                        entity().get(Text.class).withText("a");
                        entity().position().plus(Vec2.ZERO);
                        entity().parent().ifPresent(each -> each.get(Shape.class).withOrder(1));
                        entity().parent().map(each -> each.get(Shape.class).withOrder(1)).ifPresent(entity()::set);
                        Vec2 at = switch (entity().name()) { default -> Vec2.ZERO.times(2); };
                        update(1.0);
                    }
                    void update(double seconds) {}
                    public void update(int ticks) {}
                }
                interface Ticking { void update(int ticks); }
                class Plain { void update() {} }"""))
                .containsExactly(
                        "3: nothing calls this Start; the hook is start()",
                        "4: nothing calls this onContactBegin; the hook is onContactBegin(Hit)",
                        "6: withText gives a new Text, and nothing uses it; pass it to the entity's set",
                        "7: plus gives a new Vec2, and nothing uses it; the old one doesn't change",
                        "8: withOrder gives a new Shape, and nothing uses it; pass it to the entity's set");
    }

    private static List<String> compile(String name, String text) {
        Path file = Path.of(name + ".java").toAbsolutePath();
        return ScriptCompiler.compilePlain(List.of(file), List.of(), Map.of(file, text)).problems().stream()
                .sorted(Comparator.comparing(Message::line))
                .map(message -> message.line() + ": " + message.text())
                .toList();
    }
}
