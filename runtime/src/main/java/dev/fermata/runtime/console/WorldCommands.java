package dev.fermata.runtime.console;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.LineScanner;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The commands that read and edit the world that is showing. */
record WorldCommands(Workbench bench, Path folder) {
    List<Command> all() {
        return List.of(
                new Command("get", "PATH", "Prints a value.", this::get),
                new Command("set", "PATH VALUE", "Sets a value, as the inspector does.", this::set),
                new Command("destroy", "ENTITY", "Deletes an entity and its descendants.", this::destroy),
                new Command(
                        "tile",
                        "LAYER X Y [TILE]",
                        "Prints a cell, or paints it: 12, 12hv, 1:12 for the second tileset, or a dot to erase.",
                        this::tile),
                Command.plain(
                        "undo",
                        "Undoes the latest hand edit.",
                        () -> sayUnless(bench.stage().edits().undo(), "there is nothing to undo")),
                Command.plain(
                        "redo",
                        "Makes the undone edit again.",
                        () -> sayUnless(bench.stage().edits().redo(), "there is nothing to redo")),
                new Command("save", "[FILE]", "Writes the authored scene, or a copy of it.", this::save),
                new Command(
                        "expect",
                        "CONDITION",
                        "Says so if a condition doesn't hold, as in: expect frame == 3 and exists(Sun)",
                        this::expect));
    }

    private void get(String rest) {
        ValuePath path = ValuePath.of(rest);
        bench.messages()
                .emit(Message.info(JsonWriter.plain(bench.scope().read(path).value())));
    }

    private void set(String rest) {
        LineScanner in = new LineScanner(rest);
        ValuePath path = ValuePath.parse(in);
        if (in.rest().isEmpty()) {
            throw new BadInput("usage: set PATH VALUE");
        }
        bench.scope().write(path, in.rest()).ifPresent(bench.messages()::emit);
    }

    private void destroy(String rest) {
        EntityNode entity = Arguments.entity(bench, rest);
        bench.stage().edits().perform("Delete", gesture -> bench.entityEdits().delete(gesture, List.of(entity)));
    }

    private void tile(String rest) {
        LineScanner in = new LineScanner(rest);
        EntityNode entity = EntityName.parse(in).require(bench.stage().world());
        String[] words = in.rest().split("\\s+", 3);
        if (words.length < 2
                || !words[0].matches("-?\\d{1,9}")
                || !words[1].matches("-?\\d{1,9}")
                || !entity.has(Components.TILES)) {
            throw new BadInput(
                    entity.has(Components.TILES) ? "usage: tile LAYER X Y [TILE]" : entity.label() + " has no tiles");
        }
        Cell cell = new Cell(Integer.parseInt(words[0]), Integer.parseInt(words[1]));
        if (words.length == 2) {
            bench.messages()
                    .emit(Message.info(TileCode.text(
                            entity.getOrInitial(Components.TILES).rows().get(cell))));
        } else {
            bench.stage()
                    .edits()
                    .perform(
                            "Paint",
                            gesture -> gesture.write(new Address.OfCell(entity.id(), cell), Value.of(words[2])));
        }
    }

    private void save(String rest) {
        Document document = bench.document();
        document.saveWithoutAsking(rest.isEmpty() ? document.file() : Arguments.file(folder, rest));
    }

    private void expect(String rest) {
        Set<String> seen = new LinkedHashSet<>();
        if (!Condition.parse(rest).holds(bench.scope(), seen::add)) {
            String values = seen.isEmpty() ? "" : " (" + String.join(", ", seen) + ")";
            bench.messages().emit(Message.of(Message.Level.FAILURE, "expect failed: " + rest + values));
        }
    }

    private void sayUnless(boolean done, String otherwise) {
        if (!done) {
            bench.messages().emit(Message.info(otherwise));
        }
    }
}
