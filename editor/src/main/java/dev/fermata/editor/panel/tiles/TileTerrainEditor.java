package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.tiles.TerrainSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Edits one tile's marks in a terrain set, three by three. A click goes on to the next terrain, and then to none. */
final class TileTerrainEditor extends VBox {
    private final int tile;
    private final Runnable onEdit;
    private final List<TerrainSet> sets;
    private final GridPane marks = new GridPane();

    TileTerrainEditor(List<TerrainSet> sets, int tile, Runnable onEdit) {
        super(6);
        this.onEdit = onEdit;
        this.tile = tile;
        this.sets = new ArrayList<>(sets);
        marks.setHgap(2);
        marks.setVgap(2);
        ChoiceBox<String> setChooser = new ChoiceBox<>(
                FXCollections.observableList(sets.stream().map(TerrainSet::name).toList()));
        setChooser
                .getSelectionModel()
                .select(IntStream.range(0, sets.size())
                        .filter(i -> marksIn(sets.get(i)).stream().anyMatch(mark -> mark > 0))
                        .findFirst()
                        .orElse(0));
        setChooser.getSelectionModel().selectedIndexProperty().subscribe(index -> show(index.intValue()));
        getChildren().addAll(setChooser, marks);
    }

    List<TerrainSet> sets() {
        return sets;
    }

    private void show(int index) {
        TerrainSet set = sets.get(index);
        marks.getChildren().clear();
        for (int slot = 0; slot < TerrainSet.MARKS; slot++) {
            int mark = marksIn(set).get(slot);
            int pressed = slot;
            Button button = Widgets.styled(
                    Widgets.textButton(
                            mark == 0 ? "" : String.valueOf(mark),
                            mark == 0 || mark > set.terrains().size()
                                    ? "No terrain here"
                                    : set.terrains().get(mark - 1),
                            () -> cycle(index, pressed)),
                    "chip",
                    "mark");
            Widgets.setHighlighted(button, mark > 0);
            marks.add(button, slot % 3, slot / 3);
        }
    }

    private void cycle(int index, int slot) {
        TerrainSet set = sets.get(index);
        List<Integer> next = new ArrayList<>(marksIn(set));
        next.set(slot, (next.get(slot) + 1) % (set.terrains().size() + 1));
        Stream<TerrainSet.Marked> own = Stream.of(new TerrainSet.Marked(tile, next))
                .filter(each -> next.stream().anyMatch(mark -> mark > 0));
        sets.set(
                index,
                new TerrainSet(
                        set.name(),
                        set.kind(),
                        set.terrains(),
                        Stream.concat(set.tiles().stream().filter(each -> each.tile() != tile), own)
                                .sorted(Comparator.comparingInt(TerrainSet.Marked::tile))
                                .toList()));
        show(index);
        onEdit.run();
    }

    private List<Integer> marksIn(TerrainSet set) {
        return set.tiles().stream()
                .filter(each -> each.tile() == tile)
                .findFirst()
                .map(TerrainSet.Marked::marks)
                .orElse(Collections.nCopies(TerrainSet.MARKS, 0));
    }
}
