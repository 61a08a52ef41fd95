package dev.fermata.editor.panel.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.panel.ViewModelTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HierarchyModelTest extends ViewModelTest {
    private HierarchyModel model;
    private EntityMoves moves;

    @BeforeEach
    void createModel() {
        model = new HierarchyModel(playMode, selection, edits, updates);
        moves = new EntityMoves(edits, selection, model::expand);
        pulse();
    }

    @Test
    void aFilterMatchesNamesTagsAndScriptsAndKeepsTheirAncestors() {
        assertThat(filtered("moo")).containsExactly("Sun", "-Moon");
        assertThat(model.rows()).extracting(Outline.Row::matches).containsExactly(false, true);
        assertThat(filtered("PLAYER")).containsExactly("Hero");
        assertThat(filtered("spinner")).containsExactly("Sun");
        assertThat(filtered("nothing")).isEmpty();
    }

    @Test
    void shiftSelectsARangeAndCtrlTogglesARow() {
        model.select(1, false, false);
        model.select(3, true, false);
        assertThat(selection.ids()).containsExactly("moon", "hero", "mark");
        model.select(2, false, true);
        assertThat(selection.ids()).containsExactly("moon", "mark");
    }

    @Test
    void leftGoesToTheParentAndThenCollapsesIt() {
        select("moon");
        model.navigate(KeyCode.LEFT, false);
        assertThat(selection.ids()).containsExactly("sun");
        model.navigate(KeyCode.LEFT, false);
        assertThat(rows()).containsExactly("Sun", "Hero", "Mark");
        model.navigate(KeyCode.DOWN, false);
        assertThat(selection.ids()).containsExactly("hero");
    }

    @Test
    void selectingAHiddenRowExpandsItsBranchAndScrollsToIt() {
        List<Integer> scrolls = new ArrayList<>();
        updates.listen(model.scrollRequested(), scrolls::add);
        model.toggleExpanded(model.rows().get(0));
        pulse();
        select("moon");
        assertThat(rows()).contains("-Moon");
        assertThat(scrolls).containsExactly(1);
    }

    @Test
    void aRenameSignalsAndAMovingGameDoesNot() {
        run("step 2");
        AtomicInteger changes = count(model.changed());
        run("step 3");
        assertThat(changes).hasValue(0);
        model.rename("hero", "Fox");
        assertThat(rows()).contains("Fox");
        assertThat(changes).hasValue(1);
    }

    @Test
    void movesRearrangeAndStopAtTheEnds() {
        moves.moveUp(entity("sun"));
        moves.moveDown(entity("mark"));
        moves.moveOut(entity("hero"));
        assertThat(world.editable().edits().latest()).isEmpty();
        moves.moveIn(entity("mark"));
        moves.moveOut(entity("moon"));
        assertThat(rows()).containsExactly("Sun", "Moon", "Hero", "-Mark");
    }

    @Test
    void aRowDropsBesideOrIntoAnotherButNeverIntoItsOwnBranch() {
        DragAndDrop dragged = new DragAndDrop(world, new SimpleObjectProperty<>(Optional.empty()));
        RowDrops drops = new RowDrops(world, dragged, moves, placer, reporter);
        dragged.setEntities(List.of("sun"));
        assertThat(drops.zoneAt(model.rows().get(1), 0.5)).isEmpty();
        assertThat(drops.zoneAt(model.rows().get(2), 0.9)).contains(RowDrops.Zone.AFTER);
        drops.drop(model.rows().get(2), RowDrops.Zone.AFTER);
        assertThat(rows()).containsExactly("Hero", "Sun", "-Moon", "Mark");
    }

    private List<String> filtered(String text) {
        model.filter().set(text);
        return rows();
    }

    private List<String> rows() {
        pulse();
        return model.rows().stream()
                .map(row -> "-".repeat(row.depth()) + row.entity().label())
                .toList();
    }
}
