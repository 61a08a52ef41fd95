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
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One hand edit of a play that can be kept in the authored scene.
 *
 * @param scene empty for the open one, else the file of one that the game loaded
 * @param entity the entity's name
 * @param what the field or part, or what happened to the entity
 * @param changes what keeping it writes; only their {@code after} counts
 */
public record Offer(
        String scene, String entity, String what, String before, String after, Doubt doubt, List<Change> changes) {
    /** Why an offer starts unticked. */
    public enum Doubt {
        NONE(""),
        GAME_CHANGED_IT("The game changed it too"),
        ABANDONED("From abandoned frames"),
        SPAWNED("Spawned; keeping adds it");

        private final String text;

        Doubt(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }
    }

    /** What it is about. A newer offer about the same replaces it. */
    public Object subject() {
        return List.of(
                scene,
                changes.stream()
                        .map(Change::address)
                        .filter(address -> address instanceof Address.OfCell
                                || address.equals(changes.get(0).address()))
                        .toList());
    }

    /** Writes the offers into the authored scene as one step of undo, and tells of those that had nowhere to go. */
    public static List<Message> keep(Stage authored, List<Offer> offers) {
        List<Message> skipped = new ArrayList<>();
        authored.edits()
                .perform("Keep edits from play", gesture -> skipped.addAll(write(gesture, authored.world(), offers)));
        return skipped;
    }

    /** As {@link #keep}, but as part of a gesture on that world. */
    public static List<Message> write(Gesture gesture, World world, List<Offer> offers) {
        List<Message> skipped = new ArrayList<>();
        for (Offer offer : offers) {
            try {
                checkStorable(world, offer.changes());
                offer.changes().forEach(change -> gesture.write(change.address(), withParent(world, change)));
            } catch (BadInput gone) {
                skipped.add(Message.warning("not kept: " + gone.problem().text()));
            }
        }
        return skipped;
    }

    private static void checkStorable(World world, List<Change> changes) {
        for (Change change : changes) {
            Address address = change.address();
            EntityNode node = world.find(address.entity());
            boolean fits =
                    address instanceof Address.OfEntity || (node != null && !(address instanceof Address.OfCell));
            if (change.after() != null && fits) {
                try {
                    EntityData before = node == null ? EntityData.bare(address.entity()) : node.data();
                    Editable.checkStorable(address.applyTo(before, change.after()));
                } catch (BadValue misfit) {
                    throw new BadInput(misfit.explain(address.describe(world)));
                }
            }
        }
    }

    /** An addition whose parent wasn't kept goes to the top level. */
    private static @Nullable Value withParent(World world, Change change) {
        if (!(change.address() instanceof Address.OfEntity) || change.after() == null) {
            return change.after();
        }
        EntityData added = EntityData.fromValue(change.address().entity(), change.after());
        return world.find(added.place().parent()) != null
                ? change.after()
                : added.with(
                                Components.PLACE,
                                added.place().under(World.ROOT, world.root().nextChildOrder()))
                        .toValue();
    }
}
