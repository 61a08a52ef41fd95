package dev.fermata.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Body;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InspectorModelTest extends ViewModelTest {
    private InspectorModel model;

    @BeforeEach
    void createModel() {
        model = new InspectorModel(playMode, selection, edits, updates);
        pulse();
    }

    @Test
    void itShowsTheSceneUntilSomethingIsSelectedAndThenTheCommonParts() {
        assertThat(model.showsScene()).isTrue();
        select("sun");
        assertThat(titles()).containsExactly("Transform", "Shape", "Spinner");
        select("sun", "hero");
        assertThat(titles()).containsExactly("Transform");
        assertThat(model.countText()).isEqualTo("2 entities");
    }

    @Test
    void aValueKeepsTheSectionsAndAnIdlePulseSignalsNothing() {
        select("hero");
        List<SectionModel> before = model.sections();
        AtomicInteger changes = count(model.changed());
        pulse();
        assertThat(changes).hasValue(0);
        run("set Hero.transform.x 1; set Hero.transform.y 2");
        assertThat(changes).hasValue(1);
        assertThat(model.sections()).isSameAs(before);
        assertThat(row("transform", "Position").first().values()).containsExactly(Value.of(1));
    }

    @Test
    void anEditOfSeveralEntitiesIsOneStepOfUndo() {
        select("hero", "mark");
        InspectedField x = row("transform", "Position").first();
        x.beginScrub();
        x.set(Value.of(5));
        x.set(Value.of(7));
        x.endScrub(true);
        expect("Hero.transform.x == 7 and Mark.transform.x == 7");
        run("undo");
        expect("Hero.transform.x == -250 and Mark.transform.x == 250");
    }

    @Test
    void aValueOfTheWrongTypeIsReportedAndChangesNothing() {
        select("hero");
        row("transform", "Position").first().set(Value.of("far"));
        assertThat(messages).last().extracting(Message::text).asString().contains("Hero.transform.x");
        expect("Hero.transform.x == -250");
    }

    @Test
    void aFieldOfTheAuthoredWorldTakesNoEditOnceAPlayShows() {
        select("hero");
        InspectedField authored = row("transform", "Position").first();
        run("step");
        authored.set(Value.of(5));
        expect("Hero.transform.x == -250");
        run("stop");
        expect("Hero.transform.x == -250");
    }

    @Test
    void onlyARowThatIsOffItsDefaultCanBeReverted() {
        select("hero");
        assertThat(row("transform", "Rotation").canRevert(model.baseline())).isFalse();
        assertThat(row("transform", "Position").canRevert(model.baseline())).isTrue();
        row("transform", "Position").revert();
        expect("Hero.transform.x == 0 and Hero.transform.y == 0");
    }

    @Test
    void aPauseShowsPrivateFieldsAndMarksWhatTheFrameChanged() {
        select("sun");
        assertThat(section("Spinner").rows()).extracting(RowModel::label).doesNotContain("Updates");
        run("step 2");
        assertThat(section("Spinner").objects().orElseThrow().rows(model.baseline()))
                .extracting(ObjectRow::label, ObjectRow::changed)
                .containsExactly(org.assertj.core.api.Assertions.tuple("updates", true));
        assertThat(row("transform", "Rotation").first().changedInFrame(model.baseline()))
                .isTrue();
        assertThat(row("transform", "Position").first().changedInFrame(model.baseline()))
                .isFalse();
    }

    @Test
    void aRowShowsOnlyForTheKindThatUsesIt() {
        select("moon");
        assertThat(section("shape").isShown(row("shape", "Radius"))).isTrue();
        select("sun");
        assertThat(section("shape").isShown(row("shape", "Radius"))).isFalse();
    }

    @Test
    void aNewBodyBringsAColliderThatFitsTheShape() {
        PartCommands commands =
                new PartCommands(placer, new SceneDrawings(world, project.assets(), () -> 1, updates), openScripts);
        select("sun");
        choose(commands.additions(model.inspected()), "Body");
        assertThat(section("body").warning()).isEmpty();
        expect("Sun.collider.width == 60 and Sun.collider.height == 40");
        expect("Sun.collider.concave == true and Sun.collider.compound == true");
        choose(commands.of(section("collider")), "Remove");
        assertThat(section("body").warning()).isPresent();
        choose(commands.of(section("body")), "Remove");
        assertThat(titles()).doesNotContain("Body");

        choose(commands.additions(model.inspected()), "Path follower");
        choose(commands.additions(model.inspected()), "Collider");
        assertThat(model.inspected().first().getOrInitial(PhysicsFeature.BODY).type())
                .isEqualTo(Body.Type.KINEMATIC);
    }

    @Test
    void aLinesNewColliderFollowsItAndTheirPointsAreEditedTogether() {
        PathShape line = PathShape.polyline(List.of(Vec2.ZERO, new Vec2(50, 0), new Vec2(50, 50)));
        placer.create(
                EntityData.named("new", "Line").with(MotionFeature.PATH, line),
                Vec2.ZERO,
                world.editable().world().root());
        EntityNode entity = selection.single().orElseThrow();
        select(entity.id());
        choose(
                new PartCommands(placer, new SceneDrawings(world, project.assets(), () -> 1, updates), openScripts)
                        .additions(model.inspected()),
                "Collider");
        assertThat(entity.getOrInitial(PhysicsFeature.COLLIDER).points()).isEqualTo(line.points());

        row("path", "Points")
                .first()
                .change(all -> Value.Items.of(ListType.itemsOf(all).stream().skip(1)));
        assertThat(entity.getOrInitial(PhysicsFeature.COLLIDER).points())
                .isEqualTo(line.points().subList(1, 3));
    }

    @Test
    void aFieldThatHoldsAScriptOffersOnlyEntitiesWithOne() {
        select("sun");
        InspectedField partner = row("Spinner", "Partner").first();
        ReferenceChoices choices = new ReferenceChoices(
                world,
                project.folder(),
                assets,
                project.assets().images(),
                project.assets().fonts(),
                null,
                reporter);
        List<MenuEntry> entries =
                choices.entities((ReferenceType) partner.slot().type().type().core(), partner);
        assertThat(entries).extracting(MenuEntry::label).containsExactly("None", "Sun");
        choose(entries, "Sun");
        assertThat(partner.values()).extracting(choices::entityName).containsExactly("Sun");
    }

    @Test
    void aFieldsCommandsReachTheDebugger() {
        FieldCommands commands = new FieldCommands(playMode, navigation, reporter);
        List<String> searches = new ArrayList<>();
        updates.listen(navigation.searchHistory, searches::add);
        select("hero");
        choose(commands.of(row("transform", "Position").first()), "Plot on the timeline");
        assertThat(playMode.plots().all()).extracting(Object::toString).containsExactly("Hero.transform.x");
        run("step");
        choose(commands.of(row("transform", "Position").first()), "Find when this is…");
        assertThat(searches).containsExactly("Hero.transform.x == -250");
    }

    private List<String> titles() {
        return model.sections().stream()
                .filter(SectionModel::hasHeader)
                .map(SectionModel::title)
                .toList();
    }

    private SectionModel section(String part) {
        return model.sections().stream()
                .filter(section -> section.part().equals(part))
                .findFirst()
                .orElseThrow();
    }

    private RowModel row(String part, String label) {
        return section(part).rows().stream()
                .filter(row -> row.label().equals(label))
                .findFirst()
                .orElseThrow();
    }
}
