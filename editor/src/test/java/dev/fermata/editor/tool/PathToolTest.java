package dev.fermata.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Body;
import dev.fermata.api.Camera;
import dev.fermata.api.Collider;
import dev.fermata.api.Hint.Place;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathToolTest extends ViewModelTest {
    private static final String GUARD = """
            import dev.fermata.api.*;
            import java.util.*;
            public class Guard extends Script {
                public record Post(Vec2 at, Vec2 direction, double seconds) {}
                public Vec2 home = new Vec2(200, 0);
                public Vec2 velocity = new Vec2(1, 1);
                public Vec2 eyeOffset = new Vec2(0, -40);
                public Rect area = new Rect(300, 0, 100, 100);
                @Hint(max = 150) public int sightRadius = 80;
                public List<Vec2> route = new ArrayList<>();
                public List<Post> posts = List.of(new Post(new Vec2(-200, 0), Vec2.ZERO, 1));
                @Hint(place = Hint.Place.NONE) public Vec2 cursor = Vec2.ZERO;
                Vec2 hidden = Vec2.ZERO;
                public void update(FrameInfo frame) {
                    entity().setRotation(home.x() + route.size());
                }
            }
            """;

    @TempDir
    Path user;

    private DocumentView view;
    private PlacesModel model;
    private PathTool tool;
    private Tool select;
    private int finished;

    @BeforeEach
    void makeTools() {
        view = new DocumentView(new Snapping(new Settings(new UserFolders(user.resolve("a"), user.resolve("b")))));
        view.setTransform(new ViewTransform(Vec2.ZERO, 1, new Vec2(1000, 1000)));
        SceneDrawings drawings = new SceneDrawings(world, project.assets(), () -> 1, updates);
        model = new PlacesModel(edits, selection, view);
        PlaceHandles handles = new PlaceHandles(model, new ToolContext(selection, edits, reporter, view, drawings));
        tool = new PathTool(handles, () -> finished++);
        select = handles.over(
                new EntityTool(world, selection, view, new Picker(world, drawings, view), new MoveGizmo()));
    }

    @Test
    void clicksDrawAPathWhosePointsAreThenMovedInsertedAndDeleted() {
        click(tool, 100, 200);
        click(tool, 200.3, 200);
        click(tool, 200, 300);
        click(tool, 100, 200);
        assertThat(selected().transform().position()).isEqualTo(new Vec2(100, 200));
        assertThat(path()).isEqualTo(PathShape.polygon(points(0, 0, 100, 0, 100, 100)));
        assertThat(finished).isOne();

        selection.clear();
        click(select, 130, 201);
        drag(select, 200, 300, 220, 320);
        drag(select, 150, 200, 150, 160);
        assertThat(path().points()).isEqualTo(points(0, 0, 50, -40, 100, 0, 120, 120));
        click(select, 200, 200);
        assertThat(model.deleteChosen()).isTrue();
        assertThat(path().points()).isEqualTo(points(0, 0, 50, -40, 120, 120));
        run("undo; undo");
        assertThat(path().points()).isEqualTo(points(0, 0, 100, 0, 120, 120));

        selection.clear();
        click(select, 130, 201);
        assertThat(model.deleteChosen()).as("Delete means the entity again").isFalse();
    }

    @Test
    void aLiftTakesOneCommandAndOneClickAndItsPathIsEditedWhereItStaysInAPause() {
        create(EntityData.named("new", "Lift").with(PhysicsFeature.COLLIDER, Collider.rectangle(64, 8)));
        tool.moveAlongPath();
        click(tool, 0, 340);
        assertThat(selected().getOrInitial(PhysicsFeature.BODY).type()).isEqualTo(Body.Type.KINEMATIC);
        run("play; step 30");
        expect("Lift.transform.y ~ 370");
        drag(select, 0, 340, 0, 200);
        run("step 120");
        expect("Lift.transform.y ~ 250");
        run("stop keep");
        assertThat(path().points()).isEqualTo(points(0, 0, 0, -200));
        expect("Lift.transform.y == 400");
    }

    @Test
    void aChosenPointIsNudgedAsFarAsAnEntityWouldBe() {
        click(tool, 100, 200);
        click(tool, 200, 200);

        edits.perform("Nudge", gesture -> select.nudge(gesture, new Vec2(0, 1), 16));

        assertThat(path().points()).isEqualTo(points(0, 0, 100, 16));
    }

    @Test
    void aNewLiftCarriesWhatStandsOnIt() {
        create(EntityData.named("new", "Rider")
                .with(PhysicsFeature.COLLIDER, Collider.rectangle(16, 16))
                .with(PhysicsFeature.MOVER, PhysicsFeature.MOVER.initial()));
        view.setMenuPoint(view.transform().toScreen(new Vec2(0, 416)));
        tool.createLift();
        click(tool, 200, 419);
        assertThat(path().points()).as("a click that is nearly level").isEqualTo(points(0, 0, 200, 0));
        run("play; step 60");
        expect("Rider.transform.x > 55 and Rider.transform.y < 401");
    }

    @Test
    void aPatrolsPointsSnapSoThatTheGuardStaysOnTheFloor() {
        placer.create(
                EntityData.named("new", "Floor").with(PhysicsFeature.COLLIDER, Collider.rectangle(900, 20)),
                new Vec2(0, 415),
                world.editable().world().root());
        create(EntityData.named("new", "Guard").with(Components.SHAPE, Shape.rectangle(10, 10)));
        view.snapping().on().set(true);
        tool.moveAlongPath();
        click(tool, 200, 405);
        assertThat(path().points().get(1).y()).isZero();
    }

    @Test
    void aCamerasBoundsHaveHandlesOnlyOnceTheyAreSet() {
        Camera camera = ViewFeature.CAMERA.initial();
        create(EntityData.named("new", "Free").with(ViewFeature.CAMERA, camera));
        assertThat(model.places()).isEmpty();

        create(EntityData.named("other", "Bound").with(ViewFeature.CAMERA, camera.withBounds(new Rect(0, 0, 90, 60))));
        assertThat(model.places()).extracting(PlaceField::label).containsExactly("bounds");
    }

    @Test
    void aZonesColliderAndItsPathAreReshapedTogether() {
        List<Vec2> corners = points(0, 0, 100, 0, 0, 100);
        create(EntityData.named("new", "Zone")
                .with(MotionFeature.PATH, PathShape.polygon(corners))
                .with(PhysicsFeature.COLLIDER, Collider.polygon(corners)));
        drag(select, 100, 400, 150, 400);
        assertThat(selected().getOrInitial(PhysicsFeature.COLLIDER).points()).isEqualTo(points(0, 0, 150, 0, 0, 100));
        drag(new ColliderTool(edits, selection, view, tool.handles().scene().drawings(), select), 0, 500, 0, 480);
        assertThat(path().points()).isEqualTo(points(0, 0, 150, 0, 0, 80));
    }

    @Test
    void aScriptsPlacesAreDraggedInAPauseAndTheScriptSeesThem() {
        SafeFile.write(spinner.resolveSibling("Guard.java"), GUARD);
        run("reload");
        create(EntityData.named("new", "Sentry"));
        placer.addScript("Guard", selection.entities());
        assertThat(model.places())
                .extracting(PlaceField::label)
                .containsExactly("home", "eyeOffset", "area", "sightRadius", "route", "posts[0].at");

        run("play; step");
        drag(select, 200, 0, 220, 10);
        drag(select, 0, 360, 10, 350);
        drag(select, 400, 100, 250, 120);
        drag(select, 80, 400, 300, 400);
        drag(select, -200, 0, -250, 0);
        click(tool, -100, -100);
        click(tool, -100, -200);
        run("step");
        expect(
                "Sentry.transform.rotation == 222 and Sentry.Guard.eyeOffset.y == -50 and Sentry.Guard.sightRadius == 150");
        expect("Sentry.Guard.area.x == 250 and Sentry.Guard.area.width == 50 and Sentry.Guard.area.height == 120");
        run("stop keep");
        assertThat(model.places().stream()
                        .skip(4)
                        .map(place -> place.value().handles().get(0).at()))
                .containsExactly(new Vec2(-100, -100), new Vec2(-250, 0));
    }

    @Test
    void clicksGoOnWithThePathOrTheListThatTheFirstOneAddedTo() {
        SafeFile.write(spinner.resolveSibling("Guard.java"), GUARD);
        run("reload");
        create(EntityData.named("new", "Sentry"));
        placer.addScript("Guard", selection.entities());

        tool.moveAlongPath();
        click(tool, -100, 300);
        click(tool, -100, 200);
        assertThat(path().points()).isEqualTo(points(0, 0, -100, -100, -100, -200));

        model.chooseNone();
        click(tool, -300, -100);
        click(tool, -300, -200);
        assertThat(model.places())
                .filteredOn(place -> place.label().equals("route"))
                .extracting(place -> place.value().outline())
                .containsExactly(points(-300, -100, -300, -200));
    }

    @ParameterizedTest
    @CsvSource({
        "jumpTarget, false, WORLD",
        "targetVelocity, false, NONE",
        "MAX_SIZE, false, NONE",
        "velocities, false, NONE",
        "muzzleOffset, false, RELATIVE",
        "attackRange, true, RELATIVE",
        "angleRange, true, NONE",
        "orange, true, NONE"
    })
    void aFieldsNameTellsWhetherItIsAPlace(String name, boolean number, Place expected) {
        ValueType type = number ? NumberType.DOUBLE : ValueTypes.ofBuiltIn(Vec2.class);
        assertThat(PlaceGuess.of(FieldType.of(name, type), Place.WORLD)).isEqualTo(expected);
    }

    private void create(EntityData entity) {
        placer.create(entity, new Vec2(0, 400), world.editable().world().root());
    }

    private EntityNode selected() {
        return selection.single().orElseThrow();
    }

    private PathShape path() {
        return selected().getOrInitial(MotionFeature.PATH);
    }

    private static List<Vec2> points(double... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> new Vec2(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    private void click(Tool with, double x, double y) {
        drag(with, x, y, x, y);
    }

    private void drag(Tool with, double x, double y, double toX, double toY) {
        Tool.Drag drag = with.press(pointer(x, y));
        drag.move(pointer((x + toX) / 2, (y + toY) / 2));
        drag.move(pointer(toX, toY));
        drag.release();
        pulse();
    }

    private Pointer pointer(double x, double y) {
        return new Pointer(view.transform().toScreen(new Vec2(x, y)), new Vec2(x, y), false, false);
    }
}
