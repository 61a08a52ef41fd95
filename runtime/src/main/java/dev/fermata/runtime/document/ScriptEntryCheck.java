package dev.fermata.runtime.document;

import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import java.util.List;

/** Compares the scripts on a scene's entities with their classes. It runs none of the project's code. */
public final class ScriptEntryCheck {
    private ScriptEntryCheck() {}

    /** Returns warnings for unknown classes and fields, and errors for values of the wrong type. */
    public static List<Message> of(ParsedScene scene, ScriptClasses classes) {
        PlacedMessages found = new PlacedMessages(scene);
        for (EntityNode node : scene.editable().world().with(Components.SCRIPTS)) {
            List<ScriptEntry> entries = node.scripts().entries();
            for (int i = 0; i < entries.size(); i++) {
                check(found, node, entries.get(i), String.valueOf(i), classes);
            }
        }
        return found.all();
    }

    private static void check(
            PlacedMessages found, EntityNode node, ScriptEntry entry, String index, ScriptClasses classes) {
        ScriptClass type = classes.find(entry.className()).orElse(null);
        if (type == null) {
            found.addOnce(
                    entry.className(),
                    Message.Level.WARNING,
                    node,
                    entry.key(),
                    List.of("scripts", index, "class"),
                    () -> "there is no script class " + entry.className()
                            + " in scripts/, so it is kept but doesn't run"
                            + Suggestions.hint(entry.className(), classes.names()));
            return;
        }
        entry.fields().forEach((name, value) -> {
            List<String> path = List.of("scripts", index, "fields", name);
            try {
                type.field(name)
                        .ifPresentOrElse(
                                field -> field.type().accept(value),
                                () -> found.add(
                                        Message.Level.WARNING,
                                        node,
                                        entry.key() + "." + name,
                                        path,
                                        type.simpleName() + " has no such field; it is kept as it is"));
            } catch (BadValue wrongType) {
                found.add(Message.Level.ERROR, node, entry.key() + "." + name, path, wrongType.getMessage());
            }
        });
    }
}
