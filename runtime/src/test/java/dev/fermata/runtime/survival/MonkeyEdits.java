package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Arrangement;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Grouping;
import dev.fermata.runtime.edit.OriginEdit;
import dev.fermata.runtime.edit.RandomEdits;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;

/** The monkey's edits of the world that shows, with undo, saving and keeping. */
final class MonkeyEdits extends MonkeyActions {
    private final RandomEdits edits;
    private final RandomValues values;
    private final ContentEdits content;
    private String tileset = TileRig.FILE;

    MonkeyEdits(Monkey monkey) {
        super(monkey);
        edits = new RandomEdits(bench, random.nextLong());
        values = new RandomValues(bench, random);
        content = new ContentEdits(rig, random);
        bench.openProject().relinked().connect(move -> tileset = move.pathOf(tileset));
    }

    @Override
    void addAll() {
        add(120, "edit", edits::next);
        add(90, "set", this::setField);
        add(30, "component", this::toggleComponent);
        add(30, "paint", this::paint);
        add(15, "drag", this::drag);
        add(
                4,
                "move an origin",
                () -> edit(gesture -> new OriginEdit(bench.editable(), gesture, entity()).moveTo(point())));
        add(
                5,
                "arrange",
                () -> edit(gesture -> pick(List.of(Arrangement.values()))
                        .apply(
                                bench.editable(),
                                gesture,
                                List.of(entity(), entity(), entity()),
                                node -> new Rect(
                                        node.transform().x(), node.transform().y(), 10, 10))));
        add(6, "group", () -> edit(gesture -> grouping().group(gesture, List.of(entity(), entity()), "Group")));
        add(6, "ungroup", () -> edit(gesture -> grouping().ungroup(gesture, List.of(entity()))));
        add(70, "undo", () -> command("undo"));
        add(35, "redo", () -> command("redo"));
        add(15, "undo and redo", this::undoAndRedo);
        add(15, "save", this::save);
        add(5, "look at the disk", bench.openProject()::refresh);
        add(1, "reload the scene", () -> {
            monkey.allowSceneChange();
            bench.document().reload();
        });
        add(8, "keep some", () -> {
            monkey.allowSceneChange();
            bench.playMode().pendingEdits().keep(offer -> random.nextBoolean());
        });
        add(2, "discard", () -> {
            // The keep bar shows only while editing.
            if (bench.playMode().current().isEmpty()) {
                bench.playMode().pendingEdits().keepOnly(offer -> false);
            }
        });
        add(
                4,
                "want",
                () -> bench.playMode()
                        .current()
                        .ifPresent(play -> play.editFinder().markToKeep(entity().id())));
        add(60, "vary a component", () -> note("  " + content.varyComponent(entity())));
        add(15, "add a script", () -> note("  " + content.addScript(entity())));
        add(25, "add a feature at work", () -> note("  " + content.addFeatureAtWork()));
        add(2, "copy or delete a file", () -> note("  " + content.copyOrDeleteFile()));
        add(15, "paste", () -> note("  " + content.paste()));
        add(10, "change a file elsewhere", () -> note("  " + content.changeFile()));
        add(6, "place a level", () -> note("  " + content.placeLevel()));
        add(8, "stamp", () -> note("  " + content.stamp(entity(Components.TILES))));
        add(20, "draw", () -> note("  " + content.draw()));
        add(1, "reload", () -> note("  " + (random.nextInt(4) == 0 ? content.rewriteScript() : rig.ask("systems"))));
    }

    private void setField() {
        Field field = field();
        Value old = bench.scope().read(ValuePath.of(field.path())).value();
        Value value = values.vary(field.type(), old);
        command("set " + field.path() + " "
                + (value instanceof Value.Ref ref ? "@" + quoted(ref.id()) : JsonWriter.line(value)));
    }

    private void toggleComponent() {
        EntityNode entity = entity();
        ComponentType<?> type = pick(ComponentRegistry.addable());
        note("  " + type.key() + " of @" + entity.id());
        edit(gesture ->
                gesture.write(new Address.OfPart(entity.id(), type), entity.has(type) ? null : type.defaults()));
    }

    private void paint() {
        Cell corner = new Cell(random.nextInt(-10, 10), random.nextInt(12));
        List<Cell> cells = Area.between(corner, corner.plus(random.nextInt(5), random.nextInt(3)))
                .cells()
                .toList();
        Stamp stamp = random.nextInt(3) == 0
                ? Stamp.erasing(cells)
                : Stamp.of(cells, cell -> TileCode.of(0, random.nextInt(5), random.nextInt()), List.of(tileset));
        edit(gesture -> new TileEdit(gesture, entity(Components.TILES)).put(stamp));
    }

    /** The game runs on under it. One in three is left open, for the next action to end. */
    private void drag() {
        List<EntityNode> held = List.of(entity());
        Gesture gesture = bench.editable().edits().begin("Move");
        TransformEdit drag = new TransformEdit(bench.editable(), gesture, held);
        for (int i = 0; i < 3; i++) {
            drag.move(point());
            rig.pulse(Rig.PULSE);
        }
        pick(List.<Runnable>of(gesture::commit, gesture::cancel, () -> {})).run();
    }

    private Grouping grouping() {
        return bench.playMode().activeWorld().grouping();
    }

    /** Of a new edit, since an older one may lie before a prefab's change, which undo doesn't take back. */
    private void undoAndRedo() {
        // An edit leaves the middle of a frame, so undo doesn't come back to what showed there.
        if (bench.playMode().activeWorld().insideFrame().isPresent()) {
            return;
        }
        EditLog log = bench.editable().edits();
        // An empty edit ends a drag that was left open, of an entity or of input.
        log.perform("Nothing", gesture -> {});
        Optional<Edit> earlier = log.latest();
        Snapshot before = bench.editable().world().snapshot();
        pick(List.<Runnable>of(edits::next, edits::next, this::paint, this::toggleComponent))
                .run();
        Snapshot after = bench.editable().world().snapshot();
        if (!log.latest().equals(earlier)) {
            log.undo();
            assertThat(before.changesTo(bench.editable().world().snapshot()))
                    .as("what undo left changed")
                    .isEmpty();
            log.redo();
            assertThat(after.changesTo(bench.editable().world().snapshot()))
                    .as("what redo left out")
                    .isEmpty();
        }
    }

    private void save() {
        command("save");
        assertThat(bench.document().isUnsaved()).isFalse();
        Consistency.checkLoadsEqual(
                bench.document().editable().world().snapshot(),
                TextFile.read(bench.document().file()));
    }
}
