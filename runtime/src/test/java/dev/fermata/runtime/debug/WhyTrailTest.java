package dev.fermata.runtime.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.play.WhyTrail;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhyTrailTest {
    @TempDir
    Path project;

    private Rig rig;
    private WhyTrail trail;

    private void play(String body, String commands) {
        Rig.script(project, "Shop", body);
        rig = Rig.of(project, Rig.entity("One", "", "Shop")).run(commands);
        trail = rig.play().queries().why();
    }

    private WhyAnswer shown() {
        return trail.answers().get(trail.position());
    }

    private List<LineHit> calls() {
        return shown().writes().get(0).calls();
    }

    private List<String> follow(LineHit hit, String... steps) {
        trail.follow(hit, List.of(steps), answer -> {});
        rig.run("expect frame > 0");
        return shown().messages().stream().map(Message::text).toList();
    }

    @Test
    void aWriteLeadsToItsCallersAndTheirFieldsToEarlierWrites() {
        play("""
                static class Item { int price = 1; }
                Map<String, Item> items = new HashMap<>(Map.of("axe", new Item()));
                int ticks, tax, paid;
                public void update(FrameInfo frame) {
                    if (++ticks == 3) items.get("axe").price = 40;
                    tax = ticks;
                    for (int n = 1; n <= 2 && ticks == 8; n++)
                        pay(items.get("axe"), n, new int[] {n});
                    tax = 0;
                }
                void pay(Item item, int count, int[] scratch) {
                    paid += count * item.price + tax;
                }
                """, "step 12; why One.Shop.paid");
        assertThat(calls()).extracting(hit -> hit.point().place().line()).containsExactly(13, 9);
        LineHit write = calls().get(0);
        assertThat(write.locals().get("count")).isEqualTo(Value.of(2));
        assertThat(write.fields().get("paid")).isEqualTo(Value.of(48));
        assertThat(calls().get(1).locals().get("n")).isEqualTo(Value.of(2));

        assertThat(follow(write, "this", "tax")).containsExactly("frame 8: One.Shop.tax 0 → 8 by Shop.java:7");
        assertThat(follow(calls().get(0), "this", "items", "axe", "price"))
                .containsExactly("frame 3: One.Shop.items[\"axe\"].price 1 → 40 by Shop.java:6");
        assertThat(trail.answers()).hasSize(3);

        trail.moveTo(0);
        assertThat(follow(write, "item", "price")).singleElement().asString().startsWith("frame 3: One.Shop.items");
        assertThat(trail.answers()).hasSize(2);
        assertThatThrownBy(() -> follow(write, "scratch", "0")).hasMessageContaining("scratch.0 has no history");
        rig.run("expect frame == 12; goto 5; set One.Shop.tax 3").bench.settle();
        assertThat(trail.answers()).isEmpty();
    }

    @Test
    void eachLevelOfARecursionHasItsOwnLocals() {
        play("""
                int found;
                public void start() { down(2); }
                int down(int level) {
                    int below = level == 0 ? 0 : down(level - 1) + (level == 1 ? found = 7 : 0);
                    return below;
                }
                """, "step 2; why One.Shop.found");
        assertThat(calls())
                .extracting(hit -> hit.locals().get("level"))
                .containsExactly(Value.of(1), Value.of(2), null);
    }
}
