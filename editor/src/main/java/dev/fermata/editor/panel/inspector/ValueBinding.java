package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Lets an editor change a value in every inspected entity. The value is a field, or something inside one. */
interface ValueBinding {
    /** Each entity's own value goes through the change. It is one step of undo, unless a scrub is under way. */
    void change(UnaryOperator<Value> change);

    /** Starts a run of changes that are one step of undo. */
    void beginScrub();

    void endScrub(boolean keep);

    default void set(Value value) {
        change(old -> value);
    }

    /** Binds a member of a record. A record that is null starts with the blank values. */
    default ValueBinding member(String name, Fields blank) {
        return inside(change -> old -> {
            Fields fields = old instanceof Fields present ? present : blank;
            return fields.with(name, change.apply(fields.getOr(name, Value.NONE)));
        });
    }

    /** Binds an item of a list. A list that is too short stays as it is. */
    default ValueBinding item(int index) {
        return inside(change -> old -> ListEditor.changed(old, items -> {
            if (index < items.size()) {
                items.set(index, change.apply(items.get(index)));
            }
        }));
    }

    /** Binds whatever the supplier gives at the time of a change, for an editor that outlasts a selection. */
    static ValueBinding following(Supplier<? extends ValueBinding> current) {
        return through(current, UnaryOperator.identity());
    }

    /** Binds something inside the value. The function turns a change of that into a change of the whole. */
    default ValueBinding inside(UnaryOperator<UnaryOperator<Value>> lift) {
        return through(() -> this, lift);
    }

    private static ValueBinding through(
            Supplier<? extends ValueBinding> outer, UnaryOperator<UnaryOperator<Value>> lift) {
        return new ValueBinding() {
            @Override
            public void change(UnaryOperator<Value> change) {
                outer.get().change(lift.apply(change));
            }

            @Override
            public void beginScrub() {
                outer.get().beginScrub();
            }

            @Override
            public void endScrub(boolean keep) {
                outer.get().endScrub(keep);
            }
        };
    }
}
