package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.play.Turns;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.geometry.MassType;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** 1,000 bodies that never sleep, stirred in a bin: whole frames with history, beside dyn4j's own step. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(PhysicsBenchmark.FRAMES)
@Warmup(iterations = 2)
@Measurement(iterations = 5)
@Fork(1)
public class PhysicsBenchmark {
    static final int FRAMES = 300;

    private static final int TURN = 10;

    /** By then the pile has formed. */
    private static final int FRAMES_BEFORE = 120;

    private static final int COLUMNS = 40;
    private static final int ROWS = 25;

    private Path project;
    private Rig rig;

    @Setup
    public void open() throws IOException {
        project = Files.createTempDirectory("fermata-bench");
        Stream<String> bin = Stream.of(
                Rig.entity("Floor", "'transform': {'y': 300}, 'collider': {'width': 1100, 'height': 40}"),
                Rig.entity("Left", "'transform': {'x': -520}, 'collider': {'width': 40, 'height': 2000}"),
                Rig.entity("Right", "'transform': {'x': 520}, 'collider': {'width': 40, 'height': 2000}"),
                Rig.entity(
                        "Paddle",
                        "'transform': {'y': 160}, 'body': {'type': 'kinematic', 'spin': 45}, 'collider': {'width': 160, 'height': 16}"));
        Stream<String> pile = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(i -> Rig.entity(
                        "B" + i,
                        "'transform': {'x': " + (i % COLUMNS * 24 - 470 + i / COLUMNS % 3) + ", 'y': "
                                + (100 - i / COLUMNS * 22) + "}, 'body': {}, 'collider': {'kind': '"
                                + (i % 2 == 0 ? "circle" : "rectangle")
                                + "', 'radius': 10, 'width': 20, 'height': 20}"));
        rig = Rig.of(project, Stream.concat(bin, pile).toArray(String[]::new));
    }

    @TearDown
    public void close() throws IOException {
        Rig.delete(project);
    }

    /** A new play. */
    @State(Scope.Thread)
    public static class Ours {
        Rig rig;

        @Setup(Level.Iteration)
        public void start(PhysicsBenchmark scene) {
            rig = scene.rig.run("play; step " + FRAMES_BEFORE);
        }
    }

    /** The same bodies and settings in a stock world. */
    @State(Scope.Thread)
    public static class Bare {
        org.dyn4j.world.World<org.dyn4j.dynamics.Body> world;

        @Setup(Level.Iteration)
        public void start(PhysicsBenchmark scene) {
            world = new org.dyn4j.world.World<>();
            Solver.configure(world.getSettings());
            world.setGravity(Metres.of(Components.SETTINGS.initial().gravity()));
            for (EntityNode entity :
                    scene.rig.bench.document().editable().world().entities()) {
                org.dyn4j.dynamics.Body body = new org.dyn4j.dynamics.Body();
                Collider collider = entity.getOrInitial(PhysicsFeature.COLLIDER);
                body.addFixture(Colliders.shapes(collider, new Vec2(1, 1), false)
                                .get(0))
                        .setFriction(collider.friction());
                boolean dynamic = entity.has(PhysicsFeature.BODY)
                        && entity.getOrInitial(PhysicsFeature.BODY).type() == Body.Type.DYNAMIC;
                body.setMass(dynamic ? MassType.NORMAL : MassType.INFINITE);
                body.setAngularDamping(0);
                body.setAngularVelocity(
                        Math.toRadians(entity.getOrInitial(PhysicsFeature.BODY).spin()));
                body.translate(Metres.of(entity.transform().position()));
                world.addBody(body);
            }
            world.step(FRAMES_BEFORE);
        }
    }

    @Benchmark
    public void frame(Ours ours, Bare bare, Turns turns) {
        turns.take(FRAMES, TURN, () -> ours.rig.run("step " + TURN), () -> bare.world.step(TURN));
    }
}
