package dev.fermata.runtime.script;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.BoolType;
import dev.fermata.runtime.value.NumberType;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Warns of collections that get their content back from a rewind, but maybe not their order or their sharing. Only a
 * running game shows those, so it looks at a few scripts in each frame.
 */
final class FieldAudit {
    /** Covers 1,000 scripts in a second, at no cost that can be measured. */
    private static final int SCRIPTS_PER_FRAME = 16;

    private record Holder(ScriptInstance instance, ScriptField field) {}

    private record Kind(boolean hashOrdered, boolean mutable) {}

    private static final ClassValue<Kind> KINDS = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            return new Kind(
                    type.getName()
                            .matches(
                                    "java\\.util\\.(concurrent\\.Concurrent|Identity|Weak)?Hash(Map|Set)|.*ImmutableCollections\\$(Set|Map)N"),
                    !type.getName().matches("java\\.util\\.(Immutable)?Collections\\$.*"));
        }
    };

    private final Consumer<Message> out;
    private final Set<ScriptField> warned = new HashSet<>();

    /** The mutable collections met since the first script was last looked at. */
    private final IdentityHashMap<Object, Holder> seen = new IdentityHashMap<>();

    private int next;

    FieldAudit(Consumer<Message> out) {
        this.out = out;
    }

    void look(ScriptInstance[] running) {
        if (next >= running.length) {
            next = 0;
            seen.clear();
        }
        for (int end = Math.min(running.length, next + SCRIPTS_PER_FRAME); next < end; next++) {
            for (ScriptField field : running[next].type.fields()) {
                if (!(field.type().type() instanceof NumberType || field.type().type() instanceof BoolType)) {
                    check(new Holder(running[next], field));
                }
            }
        }
    }

    private void check(Holder holder) {
        Object held = holder.field().get(holder.instance().script);
        if (!(held instanceof Collection<?>
                || held instanceof Map<?, ?>
                || (held != null && held.getClass().isArray()))) {
            return;
        }
        Kind kind = KINDS.get(held.getClass());
        if (kind.hashOrdered()) {
            warn(
                    holder,
                    "is ordered by hash, and may come back from a rewind in another order; use a LinkedHashSet, LinkedHashMap, TreeSet or TreeMap");
        }
        if (kind.mutable()) {
            Holder first = seen.putIfAbsent(held, holder);
            if (first != null && !first.equals(holder) && first.field().get(first.instance().script) == held) {
                warn(
                        holder,
                        "is the same object as " + first.field().name() + " of "
                                + first.instance().node.label()
                                + ", and after a rewind each has a copy; keep it in one field");
            }
        }
    }

    private void warn(Holder holder, String problem) {
        if (warned.add(holder.field())) {
            ScriptClass type = holder.instance().type;
            out.accept(Message.warning(type.simpleName() + "." + holder.field().name() + " " + problem)
                    .at(type.source(), holder.field().line()));
        }
    }
}
