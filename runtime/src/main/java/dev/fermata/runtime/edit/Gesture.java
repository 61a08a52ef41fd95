package dev.fermata.runtime.edit;

import dev.fermata.api.Transform;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An edit in progress. Its writes take effect at once. Committing makes them one step of undo, and cancelling reverts
 * them.
 */
public final class Gesture {
    private final EditLog log;
    private final Edit edit;

    Gesture(EditLog log, Edit edit) {
        this.log = log;
        this.edit = edit;
    }

    /**
     * False once the gesture has ended, after which it ignores writes. Another edit, an undo or a rewind ends it too.
     */
    public boolean isOpen() {
        return log.isOpen(this);
    }

    /**
     * Sets a value; null removes what is there.
     *
     * @throws BadInput if the value doesn't fit
     */
    public void write(Address address, @Nullable Value value) {
        if (isOpen()) {
            log.write(edit, address, value);
        }
    }

    /** Adds the entity, or replaces the one with the same id. */
    public void write(EntityData entity) {
        write(new Address.OfEntity(entity.id()), entity.toValue());
    }

    /** Adds the component, or else writes just the fields that differ, so that only those count as edited. */
    public <T extends Record> void write(EntityNode entity, ComponentType<T> type, T component) {
        if (!entity.has(type) && !entity.isRoot()) {
            write(new Address.OfPart(entity.id(), type), type.toValue(component));
            return;
        }
        Fields old = type.toValue(entity.getOrInitial(type));
        type.toValue(component).forEach((field, value) -> {
            if (!value.equals(old.get(field))) {
                write(new Address.OfField(entity.id(), type, field), value);
            }
        });
    }

    public void write(EntityNode entity, Transform transform) {
        write(entity, Components.TRANSFORM, transform);
    }

    /**
     * Writes a file now and on each redo, and reverses that on each undo. Both are skipped if something else has
     * changed the file.
     */
    public void alsoWrite(Path file, Runnable effect, Runnable reverse) {
        FileGuard guard = new FileGuard(file, log.skipped()::emit);
        guard.run(effect);
        edit.effects.add(() -> guard.run(effect));
        edit.reverseEffects.add(0, () -> guard.run(reverse));
    }

    /** Changes something that isn't saved, now and on each redo, and runs the reverse on each undo. */
    public void alsoDo(Runnable effect, Runnable reverse) {
        effect.run();
        edit.effects.add(effect);
        edit.reverseEffects.add(0, reverse);
    }

    /** Says that a file holds this change already, so that Stop doesn't offer to keep it. */
    public void markAsSaved() {
        edit.alreadySaved = true;
    }

    public void commit() {
        if (isOpen()) {
            log.commitOpen();
        }
    }

    public void cancel() {
        if (isOpen()) {
            log.cancelOpen();
        }
    }

    Edit edit() {
        return edit;
    }
}
