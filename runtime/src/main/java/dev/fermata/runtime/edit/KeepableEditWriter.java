package dev.fermata.runtime.edit;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the edits that the user keeps into an authored scene, as parts of a gesture on it. */
public record KeepableEditWriter(Gesture gesture, World world) {
    /** The label of the undo step. */
    public static final String LABEL = "Keep edits from play";

    /** Like {@link #write}, but in a gesture of its own. */
    public static List<Message> keep(EditableWorld authored, List<KeepableEdit> edits) {
        List<Message> skipped = new ArrayList<>();
        authored.edits()
                .perform(
                        LABEL,
                        gesture -> skipped.addAll(new KeepableEditWriter(gesture, authored.world()).write(edits)));
        return skipped;
    }

    /** Writes the edits, and returns a warning for each one that no longer applies. */
    public List<Message> write(List<KeepableEdit> edits) {
        List<Message> skipped = new ArrayList<>();
        for (KeepableEdit edit : edits) {
            try {
                edit.changes().forEach(this::checkStorable);
                edit.changes().forEach(change -> gesture.write(change.address(), withParent(change)));
            } catch (BadInput invalid) {
                skipped.add(Message.warning("not kept: " + invalid.problem().text()));
            }
        }
        return skipped;
    }

    private void checkStorable(Change change) {
        Address address = change.address();
        EntityNode node = world.find(address.entity());
        boolean checkable =
                address instanceof Address.OfEntity || (node != null && !(address instanceof Address.OfCell));
        if (change.after() != null && checkable) {
            try {
                EntityData before = node == null ? EntityData.bare(address.entity()) : node.data();
                EditValidator.checkStorable(address.applyTo(before, change.after()));
            } catch (BadValue invalid) {
                throw new BadInput(invalid.explain(address.describe(world)));
            }
        }
    }

    /** An addition whose parent wasn't kept goes to the top level. */
    private @Nullable Value withParent(Change change) {
        if (!(change.address() instanceof Address.OfEntity) || change.after() == null) {
            return change.after();
        }
        EntityData added = EntityData.fromValue(change.address().entity(), change.after());
        if (world.find(added.treePosition().parent()) != null) {
            return change.after();
        }
        TreePosition top = added.treePosition().under(World.ROOT, world.root().nextChildOrder());
        return added.with(Components.TREE_POSITION, top).toValue();
    }
}
