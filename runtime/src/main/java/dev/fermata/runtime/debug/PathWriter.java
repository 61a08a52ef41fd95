package dev.fermata.runtime.debug;

import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Sets the value at a path from its text, as a hand edit. */
record PathWriter(Scope scope) {
    /** Returns a note if a scene can't keep the value. */
    Optional<Message> write(ValuePath path, String literal) {
        if (scope.isStorage(path)) {
            throw new BadInput(path + " is read-only; a test save gives a play another storage");
        }
        if (path.members().isEmpty()
                || scope.isFile(path)
                || path.members().get(0).equals(Scope.WORLD)) {
            scope.read(path);
            throw new BadInput(path + " is read-only");
        }
        Optional<ObjectLocation> object =
                scope.locate(path).filter(at -> objectWriter().storableField(at).isEmpty());
        if (object.isPresent()) {
            writeObject(path, object.get(), literal);
            return Optional.of(
                    Message.info(path + " isn't in a field that a scene can hold, so Stop won't offer to keep it"));
        }
        FieldPaths.Target target = new FieldPaths(scope).target(path);
        if (!target.slot().saved() && scope.mode() == LoopState.Mode.EDITING) {
            throw new BadInput(path + " isn't public, so a scene can't hold it; it can be set in a play");
        }
        try {
            ValueType type = target.slot().type().type();
            // A script's default isn't known without trust, and a plain new value doesn't need it.
            boolean unknown =
                    target.slot().initial() == null && target.address().read(world()) == null;
            Value whole = unknown && target.inner().isEmpty()
                    ? Literals.parse(literal, type, world())
                    : ValueMembers.write(
                            new Scope.TypedValue(target.whole(world()), type),
                            target.inner(),
                            old -> parse(literal, old));
            Value accepted = target.slot().type().accept(whole);
            scope.editable()
                    .edits()
                    .perform("Set " + target.address().field(), gesture -> gesture.write(target.address(), accepted));
        } catch (BadValue misfit) {
            throw new BadInput(path + ": " + misfit.reason());
        }
        return target.slot().saved()
                ? Optional.empty()
                : Optional.of(Message.info(path + (target.entity().isRoot() ? " belongs to no scene" : " isn't public")
                        + ", so Stop won't offer to keep it"));
    }

    private ObjectWriter objectWriter() {
        return new ObjectWriter(world(), scope.schema());
    }

    private void writeObject(ValuePath path, ObjectLocation at, String literal) {
        scope.readObject(path, at);
        if (!at.isEditable()) {
            throw new BadInput(path + " can't be set; numbers, texts and other plain values can, except in a set");
        }
        try {
            ValueType type = at.type().orElseThrow();
            UnaryOperator<Value> change = old ->
                    ValueMembers.write(new Scope.TypedValue(old, type), at.rest(), inner -> parse(literal, inner));
            scope.editable()
                    .edits()
                    .perform(
                            "Set " + at.steps().get(at.steps().size() - 1),
                            gesture -> objectWriter().write(gesture, at, change));
        } catch (BadValue misfit) {
            throw new BadInput(path + ": " + misfit.reason());
        }
    }

    private Value parse(String literal, Scope.TypedValue old) {
        return Literals.parseChange(literal, old.type(), old.value(), world());
    }

    private World world() {
        return scope.editable().world();
    }
}
