package dev.fermata.runtime.script;

import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptField;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.ScriptState;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.HeapView;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets the world read and edit the objects of its running scripts. */
final class ScriptObjects implements ScriptState {
    private final World world;
    private final ScriptInstances instances;
    private final ScriptHeap heap;
    private final ScriptEnvironment game;
    private final ObjectEditor editor;

    /** Whether live objects may be ahead of the heap. */
    boolean inFrame;

    ScriptObjects(World world, ScriptInstances instances, ScriptHeap heap, ScriptEnvironment game) {
        this.world = world;
        this.instances = instances;
        this.heap = heap;
        this.game = game;
        editor = new ObjectEditor(world.heap());
    }

    @Override
    public HeapView view() {
        return inFrame ? heap.live().view() : world.heap();
    }

    @Override
    public boolean holds(Address.OfField address) {
        Address.OfPart owner = address.owner();
        if (address.field().equals(Address.OfField.SCRIPT_PAUSE_MODE)
                || owner.component().isPresent()) {
            return false;
        }
        // A field that the class lacks stays in the entry, as the scene has it.
        return owner.isStatics()
                || address.steps().size() > 1
                || (owner.read(world) != null && locate(address).isPresent());
    }

    @Override
    public @Nullable Value read(Address.OfField address) {
        return locate(address)
                .map(ObjectLocation::value)
                .filter(value -> !value.equals(defaultOf(address)))
                .orElse(null);
    }

    @Override
    public void write(Address.OfField address, @Nullable Value value) {
        game.runScripts(() -> {
            heap.prepare();
            ObjectLocation at = locate(address)
                    .filter(ObjectLocation::isEditable)
                    .orElseThrow(() -> new BadValue("there is no such value to set"));
            Value wanted = Optional.ofNullable(value)
                    .or(() -> Optional.ofNullable(defaultOf(address)))
                    .orElseThrow(() -> new BadValue("it has no default"));
            Value checked = at.type().orElseThrow().check(wanted);
            world.heap().writeAs(world.heap().writerNumber(Writer.HAND.name()));
            editor.write(at, checked, heap.live(), instances.references(), heap.frame());
            heap.prepare();
            // A sorted container has put its new items in its own order.
            if (at.node().value() instanceof ObjectId container) {
                heap.live().mark(container);
            }
            world.heap().uncounted(heap::capture);
        });
    }

    @Override
    public void afterEdit() {
        for (EntryChanges.EditedEntry edited : instances.takeEditedEntries()) {
            Stream.concat(edited.before().names().stream(), edited.after().names().stream())
                    .distinct()
                    .filter(name -> !Objects.equals(
                                    edited.before().get(name), edited.after().get(name))
                            && holds(edited.part().field(name)))
                    .forEach(name ->
                            write(edited.part().field(name), edited.after().get(name)));
        }
    }

    @Override
    public EntityData withPresentFields(EntityData entity) {
        Scripts entries = entity.get(Components.SCRIPTS);
        return entries == null
                ? entity
                : entity.with(Components.SCRIPTS, entries.map(entry -> withPresentFields(entity.id(), entry)));
    }

    private ScriptEntry withPresentFields(String entity, ScriptEntry entry) {
        Fields fields = entry.fields();
        for (ScriptField field :
                heap.classes().find(entry.className()).map(ScriptClass::fields).orElse(List.of())) {
            Address.OfField address = new Address.OfPart(entity, entry.key()).field(field.name());
            Value present = field.isEditable() && holds(address) ? read(address) : fields.get(field.name());
            // A value that the scene sets stays as it is written there, even where it equals the default.
            if (!isSame(field, fields.get(field.name()), present != null ? present : defaultOf(address))) {
                fields = fields.with(field.name(), present);
            }
        }
        return entry.withFields(fields);
    }

    private static boolean isSame(ScriptField field, @Nullable Value stored, @Nullable Value present) {
        try {
            return stored != null
                    && (stored.equals(present)
                            || field.type().type().check(stored).equals(present));
        } catch (BadValue misfit) {
            return false;
        }
    }

    private Optional<ObjectLocation> locate(Address.OfField address) {
        return ObjectLocation.of(view(), heap.classes(), address.owner(), address.steps())
                .filter(at -> at.rest().isEmpty());
    }

    private @Nullable Value defaultOf(Address.OfField address) {
        return Optional.ofNullable(world.find(address.entity()))
                .flatMap(node -> node.scripts().find(address.owner().part()))
                .flatMap(entry -> heap.classes().find(entry.className()))
                .map(type -> type.defaults().get(address.field()))
                .orElse(null);
    }
}
