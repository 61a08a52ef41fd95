package dev.fermata.runtime.edit;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.ValueDiff;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.IdGenerator;
import dev.fermata.runtime.world.PrefabLink;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the changes of a play that can be kept in the authored scene: the user's edits, never what the game did. */
public final class KeepableEditFinder {
    private final String scene;
    private final EditableWorld authored;
    private final EditableWorld play;
    private final Supplier<Schema> schema;
    private final SpawnedEntities spawned;

    /** The scene is named as in {@code LoadedScene}, and only the edits made while it ran count. */
    public KeepableEditFinder(
            String scene, EditableWorld authored, EditableWorld play, Supplier<Schema> schema, IdGenerator ids) {
        this.scene = scene;
        this.authored = authored;
        this.play = play;
        this.schema = schema;
        spawned = new SpawnedEntities(scene, authored.world(), play, () -> new EntityEdits(play, schema.get(), ids));
    }

    /** Marks a spawned entity, so that Stop lists it, ticked, as an addition to the scene. */
    public void markToKeep(String id) {
        spawned.markToKeep(id);
    }

    /** The play's world as it would be without what the game has done. */
    public HandEdited asEditedByHand() {
        EditedScene editedScene = withChangesFromFiles();
        return new HandEdited() {
            @Override
            public EntityData data(EntityNode node) {
                return schema.get()
                        .asAuthored(editedScene
                                .find(node.id())
                                .orElseGet(() -> play.world().presentData(node)));
            }

            @Override
            public boolean isSpawned(EntityNode node) {
                return editedScene.find(node.id()).isEmpty();
            }

            @Override
            public Set<PrefabLink> destroyedMembers() {
                return Stream.concat(
                                authored.world().with(Components.PREFAB).stream()
                                        .map(EntityNode::id),
                                editedScene.touched().keySet().stream())
                        .filter(id -> play.world().find(id) == null)
                        .flatMap(id -> editedScene.find(id).stream())
                        .flatMap(entity -> Stream.ofNullable(entity.get(Components.PREFAB)))
                        .collect(Collectors.toSet());
            }
        };
    }

    /** Lists the edits in an order in which they can be applied: parents before children, and deletions last. */
    public List<KeepableEdit> keepableEdits() {
        // The authored instances follow their prefabs by themselves, but those that the play has made are kept as it
        // has them.
        EditedScene whole = withChangesFromFiles();
        List<Change> activeChanges = play.edits()
                .timeline()
                .activeChanges(
                        scene, change -> whole.isInNewInstance(change.address().entity()));
        EditedScene editedScene = new EditedScene(authored.world(), activeChanges);
        EditedScene all = new EditedScene(
                authored.world(),
                Stream.concat(play.edits().timeline().abandonedChanges(scene).stream(), activeChanges.stream())
                        .toList());
        List<KeepableEdit> found = new ArrayList<>(editsIn(editedScene));
        Set<Address> activeAddresses =
                activeChanges.stream().map(Change::address).collect(Collectors.toSet());
        for (KeepableEdit edit : editsIn(all)) {
            List<Change> rest = edit.changes().stream()
                    .filter(change -> !activeAddresses.contains(change.address()))
                    .toList();
            if (rest.stream().anyMatch(change -> change.address() instanceof Address.OfCell)) {
                found.add(tileEdit(edit.entity(), rest, KeepableEdit.Caveat.ABANDONED));
            } else if (rest.size() == edit.changes().size()) {
                found.add(new KeepableEdit(
                        scene,
                        edit.entity(),
                        edit.what(),
                        edit.before(),
                        edit.after(),
                        KeepableEdit.Caveat.ABANDONED,
                        rest));
            }
        }
        found.addAll(spawned.additions(all.spawned()));
        return found;
    }

    private EditedScene withChangesFromFiles() {
        return new EditedScene(authored.world(), play.edits().timeline().activeChanges(scene, change -> true));
    }

    private List<KeepableEdit> editsIn(EditedScene editedScene) {
        List<KeepableEdit> found = new ArrayList<>();
        List<KeepableEdit> deletions = new ArrayList<>();
        Map<Integer, List<String>> byDepth = editedScene.touched().keySet().stream()
                .collect(Collectors.groupingBy(editedScene::depth, TreeMap::new, Collectors.toList()));
        for (String id : byDepth.values().stream().flatMap(List::stream).toList()) {
            EntityNode original = authored.world().find(id);
            EntityData edited =
                    editedScene.find(id).map(schema.get()::asAuthored).orElse(null);
            if (original != null && edited != null) {
                found.addAll(differences(original, edited, editedScene));
            } else if (edited != null) {
                found.add(new KeepableEdit(
                        scene,
                        edited.label(),
                        "entity",
                        "",
                        "added",
                        KeepableEdit.Caveat.NONE,
                        List.of(KeepableEdit.addition(edited))));
            } else if (original != null
                    && editedScene.find(original.treePosition().parent()).isPresent()) {
                Change removal = new Change(new Address.OfEntity(id), null, null);
                deletions.add(new KeepableEdit(
                        scene, original.label(), "entity", "", "deleted", KeepableEdit.Caveat.NONE, List.of(removal)));
            }
        }
        found.addAll(deletions);
        return found;
    }

    private List<KeepableEdit> differences(EntityNode original, EntityData edited, EditedScene editedScene) {
        // A new parent and the transform that goes with it make sense only together.
        boolean reparented =
                !original.treePosition().parent().equals(edited.treePosition().parent());
        List<Change> move = new ArrayList<>();
        List<KeepableEdit> found = new ArrayList<>();
        List<Change> changes = Change.between(schema.get().asAuthored(original.data()), edited);
        if (changes.stream().anyMatch(change -> change.address() instanceof Address.OfCell)) {
            // Painted cells are kept together with the list of tilesets that they refer to.
            Address tilesets = new Address.OfField(original.id(), Components.TILES, "tilesets");
            Predicate<Change> painted = change -> change.address() instanceof Address.OfCell
                    || change.address().equals(tilesets);
            found.add(
                    tileEdit(original.label(), changes.stream().filter(painted).toList(), KeepableEdit.Caveat.NONE));
            changes = changes.stream().filter(painted.negate()).toList();
        }
        PrefabLink link = edited.get(Components.PREFAB);
        if (link != null && original.has(Components.PREFAB) && !link.equals(original.get(Components.PREFAB))) {
            found.add(linkEdit(original, link));
        }
        for (Change change : changes) {
            String part = change.address() instanceof Address.OfField field
                    ? field.owner().part()
                    : "";
            if (part.equals(Components.TREE_POSITION.key())
                    || (reparented && part.equals(Components.TRANSFORM.key()))) {
                move.add(change);
            } else if (!part.equals(Components.PREFAB.key())
                    && !part.equals(Components.BASES.key())
                    && !part.equals(Components.CHANGED_FILES.key())) {
                String what = change.address().suffix().replaceFirst("^\\.", "");
                ValueDiff shown = describe(edited, change);
                found.add(new KeepableEdit(
                        scene,
                        original.label(),
                        what,
                        shown.before(),
                        shown.after(),
                        caveat(editedScene, List.of(change)),
                        List.of(change)));
            }
        }
        if (!move.isEmpty()) {
            String from = reparented ? requireNonNull(original.parent()).label() : "";
            String to = reparented
                    ? editedScene
                            .find(edited.treePosition().parent())
                            .map(EntityData::label)
                            .orElse("a spawned entity")
                    : "moved";
            found.add(
                    0,
                    new KeepableEdit(
                            scene,
                            original.label(),
                            reparented ? "parent" : "order",
                            from,
                            to,
                            caveat(editedScene, move),
                            move));
        }
        return found;
    }

    /** The fields of a link to a prefab make sense only together. */
    private KeepableEdit linkEdit(EntityNode original, PrefabLink link) {
        Address address = new Address.OfPart(original.id(), Components.PREFAB);
        return new KeepableEdit(
                scene,
                original.label(),
                Components.PREFAB.key(),
                original.getOrInitial(Components.PREFAB).file(),
                link.file(),
                KeepableEdit.Caveat.NONE,
                List.of(new Change(address, address.read(original), Components.PREFAB.toValue(link))));
    }

    private KeepableEdit tileEdit(String entity, List<Change> changes, KeepableEdit.Caveat caveat) {
        long cells = changes.stream()
                .filter(change -> change.address() instanceof Address.OfCell)
                .count();
        return new KeepableEdit(scene, entity, "tiles", "", cells + (cells == 1 ? " cell" : " cells"), caveat, changes);
    }

    private static KeepableEdit.Caveat caveat(EditedScene editedScene, List<Change> changes) {
        return changes.stream().map(Change::address).anyMatch(editedScene::wasChangedByGame)
                ? KeepableEdit.Caveat.GAME_CHANGED_IT
                : KeepableEdit.Caveat.NONE;
    }

    private ValueDiff describe(EntityView entity, Change change) {
        if (change.address() instanceof Address.OfField) {
            return schema.get().contrast(entity, change);
        }
        return new ValueDiff("", change.after() == null ? "removed" : change.before() == null ? "added" : "");
    }
}
