package dev.fermata.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Collider;
import dev.fermata.api.Hint;
import dev.fermata.api.Transform;
import dev.fermata.api.level.Door;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.editor.panel.inspector.PropertiesModel.Line;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Property.Kind;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Typed properties, offered names and arithmetic, on several entities at once. */
class PropertiesModelTest extends ViewModelTest {
    private InspectorModel inspector;

    @BeforeEach
    void openInspector() {
        inspector = new InspectorModel(playMode, selection, edits, updates);
    }

    @Test
    void aPropertyThatOnlySomeHaveIsMixedAndSettingItGivesItToAll() {
        select("hero");
        properties().add("side", Kind.CHOICE);
        Line side = new Line("side", Kind.CHOICE);
        properties().valueOf(side).set(Value.of("East"));
        properties().valueOf(side).set(Value.of("West"));
        select("hero", "mark");
        assertThat(PropertiesModel.lines(values())).containsExactly(side);
        assertThat(ValueEditor.shared(PropertiesModel.shown(side, values()))).isEmpty();

        choose(properties().options(side, values()), "East");
        expect("Hero.properties.side == East and Mark.properties.side == East");
        run("undo");
        expect("Hero.properties.side == West");
        assertThat(entity("mark").info().properties().isEmpty()).isTrue();
    }

    @Test
    void aTypeKeepsWhatItCanOfTheValueAndRefusesOtherValues() {
        run("step 2; set Hero.properties.lives 3; set Hero.properties.taken true");
        select("hero");
        properties().valueOf(new Line("lives", Kind.NUMBER)).set(Value.of("many"));
        properties().rename("lives", "taken");
        assertThat(messages)
                .extracting(Message::text)
                .anyMatch(text -> text.contains("expected a number"))
                .anyMatch(text -> text.contains("\"taken\" already"));

        properties().setKind("lives", Kind.TEXT);
        properties().rename("lives", "note");
        expect("Hero.properties.note == \"3\"");
        properties().setKind("note", Kind.NUMBER);
        expect("Hero.properties.note == 3");
        for (Kind kind : PropertiesModel.KINDS) {
            properties().setKind("note", kind);
            assertThat(PropertiesModel.lines(values())).contains(new Line("note", kind));
        }
    }

    @Test
    void relativeArithmeticChangesEachEntitysOwnValueInOneStep() {
        select("hero", "mark");
        field("transform.x").change(old -> NumberEditor.parse("+=16*1,5", old, NumberType.DOUBLE, ""));
        expect("Hero.transform.x == -226 and Mark.transform.x == 274");
        run("undo");
        expect("Hero.transform.x == -250 and Mark.transform.x == 250");
        assertThat(NumberEditor.parse("45°*2", Value.NONE, NumberType.DOUBLE, "°"))
                .isEqualTo(Value.of(90));
    }

    @Test
    void oneOddValueAtTheEndOfALargeSelectionShowsAsMixed() {
        List<String> ids = IntStream.range(0, 300).mapToObj(i -> "e" + i).toList();
        edits.perform(
                "Add",
                gesture -> ids.forEach(id -> gesture.write(EntityData.bare(id)
                        .with(Components.TRANSFORM, Transform.IDENTITY)
                        .with(Components.INFO, EntityInfo.named(id))
                        .with(
                                Components.TREE_POSITION,
                                new TreePosition(World.ROOT, ids.indexOf(id), ids.indexOf(id))))));
        select(ids.toArray(String[]::new));
        assertThat(ValueEditor.shared(field("transform.rotation").values())).isPresent();

        run("set @e299.transform.rotation 5");
        assertThat(ValueEditor.shared(field("transform.rotation").values())).isEmpty();
    }

    @Test
    void namesAreOfferedFromTheSceneTheProjectAndTheSelection() {
        edits.perform("Add", gesture -> {
            gesture.write(entity("hero"), AnimationFeature.ANIMATION, Animation.of(List.of(Clip.of("run", List.of()))));
            gesture.write(
                    entity("sun"), PhysicsFeature.COLLIDER, Collider.circle(4).withLayer("sky", List.of("birds")));
        });
        select("hero");

        assertThat(offered(Hint.Name.CLIP)).containsExactly("run");
        assertThat(offered(Hint.Name.LAYER)).containsExactly("default", "birds", "sky");
        assertThat(offered(Hint.Name.TAG)).containsExactly("player");
        assertThat(offered(Hint.Name.ACTION)).contains("jump", "fire");
    }

    @Test
    void aDoorOffersTheNamesInTheLevelThatItLeadsTo() {
        SafeFile.write(project.folder().resolve("cave.scene.json"), """
                {"format": 1, "entities": [{"id": "a", "name": "West"}, {"id": "b", "name": "east"}, {"id": "c"},
                  {"id": "d", "name": "Score", "screenSpace": {}}]}""");
        edits.perform("Add", gesture -> gesture.write(entity("hero"), LevelsFeature.DOOR, Door.to("cave.scene.json")));
        select("hero");
        InspectedField arrival = field("door.arrival");
        assertThat(NameChoices.isArrival(arrival.slot().type())).isTrue();

        assertThat(names().arrivals(arrival)).extracting(MenuEntry::label).containsExactly("east", "West");
        choose(names().arrivals(arrival), "West");
        expect("Hero.door.arrival == \"West\"");

        run("set Hero.door.scene \"gone.scene.json\"");
        assertThat(names().arrivals(arrival)).isEmpty();
        assertThat(messages.toString()).contains("gone.scene.json");
    }

    private NameChoices names() {
        return new NameChoices(world, selection, project, new OpenDocuments(), reporter);
    }

    private List<String> offered(Hint.Name kind) {
        return names().entries(kind, field("animation.playing")).stream()
                .map(MenuEntry::label)
                .toList();
    }

    private PropertiesModel properties() {
        return new PropertiesModel(field("properties"));
    }

    private List<Value> values() {
        return field("properties").values();
    }

    private InspectedField field(String path) {
        return inspector.sections().stream()
                .flatMap(section -> section.rows().stream())
                .flatMap(row -> row.fields().stream())
                .filter(field -> field.path().equals(path))
                .findFirst()
                .orElseThrow();
    }
}
