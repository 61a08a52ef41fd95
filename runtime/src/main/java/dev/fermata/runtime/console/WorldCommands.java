package dev.fermata.runtime.console;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.TextScanner;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The commands that read and edit the world that is showing. */
record WorldCommands(ConsoleContext context) {
    List<Command> all() {
        return List.of(
                new Command("get", "PATH", "Prints a value.", this::get).completing(context::completePath),
                new Command("set", "PATH VALUE", "Sets a value, as the inspector does.", this::set)
                        .completing(context::completePath),
                new Command("destroy", "ENTITY", "Deletes an entity and its descendants.", this::destroy)
                        .completing(context::completeEntity),
                new Command(
                                "tile",
                                "LAYER X Y [TILE]",
                                "Prints a cell, or paints it: 12, 12hv, 1:12 for the second tileset, or a dot to erase.",
                                this::tile)
                        .completing(context::completeEntity),
                Command.withoutArguments(
                        "undo",
                        "Undoes the latest hand edit.",
                        () -> printUnless(
                                context.playMode().activeWorld().undoLog().undo(), "there is nothing to undo")),
                Command.withoutArguments(
                        "redo",
                        "Makes the undone edit again.",
                        () -> printUnless(
                                context.playMode().activeWorld().undoLog().redo(), "there is nothing to redo")),
                new Command("save", "[FILE]", "Writes the authored scene, or a copy of it.", this::save),
                new Command(
                                "expect",
                                "CONDITION",
                                "Says so if a condition doesn't hold, as in: expect frame == 3 and exists(Sun)",
                                this::expect)
                        .completing(context::completePath));
    }

    private void get(String rest) {
        ValuePath path = ValuePath.of(rest);
        context.print(JsonWriter.plain(context.scope().read(path).value()));
    }

    private void set(String rest) {
        TextScanner in = new TextScanner(rest);
        ValuePath path = ValuePath.parse(in);
        if (in.rest().isEmpty()) {
            throw new BadInput("usage: set PATH VALUE");
        }
        context.scope().write(path, in.rest()).ifPresent(context::print);
    }

    private void destroy(String rest) {
        EntityNode entity = context.entity(rest);
        context.edits()
                .perform(
                        "Delete",
                        gesture ->
                                context.playMode().activeWorld().entityEdits().delete(gesture, List.of(entity)));
    }

    private void tile(String rest) {
        TextScanner in = new TextScanner(rest);
        EntityNode entity = EntityName.parse(in).require(context.world());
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
            context.print(
                    TileCode.text(entity.getOrInitial(Components.TILES).rows().get(cell)));
        } else {
            context.edits()
                    .perform(
                            "Paint",
                            gesture -> gesture.write(new Address.OfCell(entity.id(), cell), Value.of(words[2])));
        }
    }

    private void save(String rest) {
        Document document = context.document();
        document.saveWithoutAsking(rest.isEmpty() ? document.file() : context.file(rest));
    }

    private void expect(String rest) {
        Set<String> seen = new LinkedHashSet<>();
        if (!Condition.parse(rest).holds(context.scope(), seen::add)) {
            String values = seen.isEmpty() ? "" : " (" + String.join(", ", seen) + ")";
            context.print(Message.of(Message.Level.FAILURE, "expect failed: " + rest + values));
        }
    }

    private void printUnless(boolean done, String otherwise) {
        if (!done) {
            context.print(otherwise);
        }
    }
}
