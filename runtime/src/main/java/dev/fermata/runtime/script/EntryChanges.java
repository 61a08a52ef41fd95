package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.Roots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the changes of scripts' entries mean for their objects in the heap.
 *
 * <p>A script that the game removes stops being a root. One that the user deletes stays one, so that undo finds it.
 */
final class EntryChanges {
    /** A script's entry whose fields a hand edit has replaced as a whole, as a prefab's change does. */
    record EditedEntry(Address.OfPart part, Fields before, Fields after) {}

    private final Heap heap;

    /** By root. It tells an undo from a new script where the deleted one hadn't started. */
    private final Map<String, ScriptEntry> deletedByHand = new HashMap<>();

    private final List<String> endedRoots = new ArrayList<>();
    private final List<EditedEntry> edited = new ArrayList<>();

    EntryChanges(Heap heap) {
        this.heap = heap;
    }

    static String rootOf(EntityNode node, ScriptEntry entry) {
        return new Roots.ScriptName(node.id(), entry.key()).root();
    }

    void note(EntityNode node, @Nullable Scripts before, @Nullable Scripts after, Writer writer) {
        if (writer == Writer.HISTORY) {
            return;
        }
        Scripts old = requireNonNullElse(before, Scripts.NONE);
        Scripts now = requireNonNullElse(after, Scripts.NONE);
        for (ScriptEntry entry : old.entries()) {
            if (now.indexOf(entry.key()) < 0 && writer == Writer.HAND) {
                deletedByHand.put(rootOf(node, entry), entry);
            } else if (now.indexOf(entry.key()) < 0) {
                endedRoots.add(rootOf(node, entry));
            }
        }
        for (ScriptEntry entry : now.entries()) {
            Optional<ScriptEntry> earlier = old.find(entry.key());
            boolean comesBack =
                    entry.started() || (writer == Writer.HAND && entry.equals(deletedByHand.get(rootOf(node, entry))));
            if (earlier.isEmpty() && !comesBack) {
                endedRoots.add(rootOf(node, entry));
            }
            earlier.filter(each -> writer == Writer.HAND && !each.fields().equals(entry.fields()))
                    .ifPresent(each -> edited.add(new EditedEntry(
                            new Address.OfPart(node.id(), entry.key()), each.fields(), entry.fields())));
        }
    }

    void releaseEndedRoots() {
        for (String name : endedRoots) {
            HeapObject script = heap.root(name);
            if (script != null) {
                heap.put(script.id().number(), script.copy(script.id(), null));
            }
        }
        endedRoots.clear();
    }

    /** The object stops being a root at the next {@link #releaseEndedRoots}. */
    void endRoot(String root) {
        endedRoots.add(root);
    }

    List<EditedEntry> takeEdited() {
        List<EditedEntry> taken = List.copyOf(edited);
        edited.clear();
        return taken;
    }
}
