package dev.fermata.runtime.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.WorldPainter;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticlesTest {
    /** Particles that stay where they were born, for exactly a second. */
    private static final String STILL = "'speed': 0, 'variation': 0";

    @TempDir
    Path project;

    @Test
    void aSteadyEmitterHoldsItsRateTimesItsLifetimeAndRewinds() {
        Rig rig = play("'rate': 100, 'variation': 0").run("step 30");
        List<Vec2> early = particles(rig);
        assertThat(early).hasSizeBetween(49, 50).doesNotHaveDuplicates();
        assertThat(particles(rig.run("step 100")))
                .hasSizeBetween(99, 101)
                .allMatch(at -> at.y() <= 0 && at.length() <= 80);
        assertThat(particles(rig.run("goto 30"))).isEqualTo(early);
        assertThat(particles(rig.run("set E.emitter.seed 1")))
                .hasSameSizeAs(early)
                .isNotEqualTo(early);
        assertThat(particles(rig.run("undo"))).isEqualTo(early);
        assertThat(particles(rig.run("set E.emitter.emitting false\nstep 61"))).isEmpty();
    }

    @Test
    void particlesFlyTheWayThatTheirEntityFacedAndFall() {
        Rig rig =
                play("'rate': 0, 'burst': 1, 'direction': 0, 'spread': 0, 'speed': 100, 'variation': 0, 'gravity': {'y': 80}")
                        .run("set E.transform.scaleX -1\nstep\nset E.transform.scaleX 1\nstep 29");
        assertThat(particles(rig)).singleElement().matches(at -> at.distanceTo(new Vec2(-50, 10)) < 1e-6);
    }

    @Test
    void aMovingEmitterLeavesAnEvenTrailUnlessItIsAttached() {
        Rig rig = play("'rate': 240, " + STILL).run("step");
        for (int frame = 1; frame <= 200; frame++) {
            rig.run("set E.transform.x " + 4 * frame + "\nstep");
        }
        List<Vec2> trail = particles(rig);
        assertThat(trail).hasSizeBetween(239, 241);
        for (int i = 1; i < trail.size(); i++) {
            assertThat(trail.get(i).x() - trail.get(i - 1).x()).isCloseTo(1, within(0.01));
        }
        assertThat(particles(rig.run("set E.emitter.attached true"))).containsOnly(new Vec2(800, 0));
    }

    @Test
    void burstsStayWhereTheyWereMadeAndStandInAGamePause() {
        Rig rig = play("'emitting': false, " + STILL).run("step 5");
        Entity emitter = rig.game().find("E").orElseThrow();
        emitter.emitParticles(3);
        emitter.setPosition(9, 0);
        emitter.emitParticles(1);
        assertThat(particles(rig.run("step 59\ntimescale 0\nstep 30")))
                .containsExactly(Vec2.ZERO, Vec2.ZERO, Vec2.ZERO, new Vec2(9, 0));
        assertThat(particles(rig.run("timescale 1\nstep 4"))).isEmpty();
        Emission atRest = rig.run("step").node("e").get(ParticleFeature.EMISSION);
        assertThat(rig.run("step 9").node("e").get(ParticleFeature.EMISSION)).isSameAs(atRest);
        assertThatThrownBy(() -> emitter.emitParticles(-1)).hasMessageContaining("from 0 to 50000");
    }

    @Test
    void tenThousandParticlesCostHistoryNoMoreThanAHundred() {
        Rig many = play("'rate': 10000, 'variation': 0").run("step 120");
        assertThat(particles(many)).hasSizeBetween(9999, 10_001);
        assertThat(many.play().history().bytes())
                .isLessThan(play("'rate': 100").run("step 120").play().history().bytes() * 11 / 10);
    }

    @Test
    void anEmitterShowsOnlyItsNewestParticlesPastTheLimit() {
        Rig rig = play("'rate': 0, 'burst': 50000, " + STILL).run("step\nset E.transform.x 5");
        rig.game().find("E").orElseThrow().emitParticles(10);
        assertThat(particles(rig)).hasSize(Emitter.MAX_PARTICLES).endsWith(new Vec2(5, 0));
        assertThatThrownBy(() -> rig.run("set E.emitter.speed 1e9"))
                .hasMessageContaining("speed must be from 0 to 1000000");
    }

    @Test
    void aParticleShowsItsRegionOfTheImageAtItsSizeAndInTheColourOfItsAge() {
        BufferedImage sheet = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        sheet.setRGB(0, 0, 2, 1, new int[] {0xff0000ff, 0xffffff00}, 0, 2);
        ImageFile.write(project.resolve("sheet.png"), sheet);
        Rig rig = play("""
                'kind': 'image', 'image': 'sheet.png', 'region': {'x': 1, 'width': 1, 'height': 1}, 'rate': 0, 'burst': 1,
                'startSize': 4, 'endSize': 8, 'endColor': '#ff00ff', """ + STILL);
        assertThat(painted(rig.run("step"))).containsOnlyKeys(0, 0xffffff00).containsEntry(0xffffff00, 16L);
        assertThat(painted(rig.run("step 58"))).containsOnlyKeys(0, 0xffff0000).containsEntry(0xffff0000, 64L);
    }

    @Test
    void aScaleThatOverflowsDrawsNothing() {
        Rig rig = play("'kind': 'circle', 'burst': 1, 'startSize': 0, 'endSize': 0");
        rig.run("set E.transform.scaleX 1e300; set E.transform.scaleY 1e300; step");
        assertThat(painted(rig)).containsOnlyKeys(0);
    }

    /** Counts the pixels of each colour around the origin. */
    private static Map<Integer, Long> painted(Rig rig) {
        BufferedImage image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB_PRE);
        new WorldPainter(rig.bench.openProject().assets().newDrawListBuilder())
                .paint(
                        image,
                        Color.CLEAR,
                        rig.bench.editable().world(),
                        rig.bench.editable().transforms(),
                        new Rect(-10, -10, 20, 20),
                        1);
        return Arrays.stream(image.getRGB(0, 0, 20, 20, null, 0, 20))
                .boxed()
                .collect(Collectors.groupingBy(pixel -> pixel, Collectors.counting()));
    }

    private Rig play(String fields) {
        return Rig.of(project, Rig.entity("E", "'emitter': {" + fields + "}")).run("play");
    }

    private static List<Vec2> particles(Rig rig) {
        return rig
                .bench
                .openProject()
                .assets()
                .newDrawListBuilder()
                .drawList(
                        rig.bench.editable().world(),
                        rig.bench.editable().transforms(),
                        new Rect(-1000, -1000, 2000, 2000),
                        1)
                .stream()
                .map(drawing -> drawing.toWorld().origin())
                .toList();
    }
}
