package dev.fermata.runtime.edit;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.Contrast;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.IdGenerator;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what a play has to offer the authored scene: what the user changed by hand, never what the game did. */
public final class KeepableEditFinder {
    private final String scene;
    private final EditableWorld authored;
    private final EditableWorld play;
    private final Supplier<Schema> schema;
    private final IdGenerator ids;

    /** Spawned entities that the user edited or asked for, as they were then, in case they are gone by Stop. */
    private final Map<String, List<EntityData>> lastSeen = new HashMap<>();

    private final Set<String> wanted = new LinkedHashSet<>();

    /** The scene is named as in {@code LoadedScene}, and only the edits made while it ran count. */
    public KeepableEditFinder(
            String scene, EditableWorld authored, EditableWorld play, Supplier<Schema> schema, IdGenerator ids) {
        this.scene = scene;
        this.authored = authored;
        this.play = play;
        this.schema = schema;
        this.ids = ids;
        play.edits()
                .committed()
                .connect(changes -> changes.stream()
                        .filter(change -> !(change.address() instanceof Address.OfEntity))
                        .map(change -> change.address().entity())
                        .distinct()
                        .filter(id -> authored.world().find(id) == null)
                        .forEach(this::remember));
    }

    /** Has Stop offer to add this spawned entity to the scene, ticked. */
    public void want(String id) {
        remember(id);
        wanted.add(id);
    }

    /** Gives each entity as the user meant it: authored and edited by hand. A spawned one is taken as it is. */
    public Function<EntityNode, EntityData> intentions() {
        EditedScene draft = new EditedScene(authored.world(), play.edits().standing(scene));
        return node -> schema.get().asAuthored(draft.find(node.id()).orElseGet(node::data));
    }

    /** In an order in which they can be kept: parents before their children, deletions last. */
    public List<KeepableEdit> offers() {
        List<Change> standing = play.edits().standing(scene);
        EditedScene draft = new EditedScene(authored.world(), standing);
        EditedScene all = new EditedScene(
                authored.world(),
                Stream.concat(play.edits().abandoned(scene).stream(), standing.stream())
                        .toList());
        List<KeepableEdit> offers = new ArrayList<>(offersOf(draft));
        Set<Address> offered = standing.stream().map(Change::address).collect(Collectors.toSet());
        for (KeepableEdit offer : offersOf(all)) {
            List<Change> rest = offer.changes().stream()
                    .filter(change -> !offered.contains(change.address()))
                    .toList();
            if (rest.stream().anyMatch(change -> change.address() instanceof Address.OfCell)) {
                offers.add(painting(offer.entity(), rest, KeepableEdit.Doubt.ABANDONED));
            } else if (rest.size() == offer.changes().size()) {
                offers.add(new KeepableEdit(
                        scene,
                        offer.entity(),
                        offer.what(),
                        offer.before(),
                        offer.after(),
                        KeepableEdit.Doubt.ABANDONED,
                        rest));
            }
        }
        Stream.concat(wanted.stream(), all.spawned().keySet().stream())
                .distinct()
                .forEach(id -> spawnedOffer(id, all.spawned().getOrDefault(id, Set.of()))
                        .ifPresent(offers::add));
        return offers;
    }

    private List<KeepableEdit> offersOf(EditedScene draft) {
        List<KeepableEdit> offers = new ArrayList<>();
        List<KeepableEdit> deletions = new ArrayList<>();
        Map<Integer, List<String>> byDepth = draft.touched().keySet().stream()
                .collect(Collectors.groupingBy(draft::depth, TreeMap::new, Collectors.toList()));
        for (String id : byDepth.values().stream().flatMap(List::stream).toList()) {
            EntityNode original = authored.world().find(id);
            EntityData edited = draft.find(id).map(schema.get()::asAuthored).orElse(null);
            if (original != null && edited != null) {
                offers.addAll(differences(original, edited, draft));
            } else if (edited != null) {
                offers.add(new KeepableEdit(
                        scene,
                        edited.label(),
                        "entity",
                        "",
                        "added",
                        KeepableEdit.Doubt.NONE,
                        List.of(addition(edited))));
            } else if (original != null && draft.find(original.place().parent()).isPresent()) {
                Change removal = new Change(new Address.OfEntity(id), null, null);
                deletions.add(new KeepableEdit(
                        scene, original.label(), "entity", "", "deleted", KeepableEdit.Doubt.NONE, List.of(removal)));
            }
        }
        offers.addAll(deletions);
        return offers;
    }

    private List<KeepableEdit> differences(EntityNode original, EntityData edited, EditedScene draft) {
        // A new parent and the transform that goes with it make sense only together.
        boolean reparented = !original.place().parent().equals(edited.place().parent());
        List<Change> move = new ArrayList<>();
        List<KeepableEdit> offers = new ArrayList<>();
        List<Change> changes = Change.between(schema.get().asAuthored(original.data()), edited);
        if (changes.stream().anyMatch(change -> change.address() instanceof Address.OfCell)) {
            // So do painted cells and the list of tilesets that they name.
            Address tilesets = new Address.OfField(original.id(), Components.TILES, "tilesets");
            Predicate<Change> painted = change -> change.address() instanceof Address.OfCell
                    || change.address().equals(tilesets);
            offers.add(
                    painting(original.label(), changes.stream().filter(painted).toList(), KeepableEdit.Doubt.NONE));
            changes = changes.stream().filter(painted.negate()).toList();
        }
        for (Change change : changes) {
            String part = change.address() instanceof Address.OfField field
                    ? field.owner().part()
                    : "";
            if (part.equals(Components.PLACE.key()) || (reparented && part.equals(Components.TRANSFORM.key()))) {
                move.add(change);
            } else if (!part.equals(Components.BASES.key())) {
                String what = change.address().suffix().replaceFirst("^\\.", "");
                Contrast shown = show(edited, change);
                offers.add(new KeepableEdit(
                        scene,
                        original.label(),
                        what,
                        shown.before(),
                        shown.after(),
                        doubt(draft, List.of(change)),
                        List.of(change)));
            }
        }
        if (!move.isEmpty()) {
            String from = reparented ? requireNonNull(original.parent()).label() : "";
            String to = reparented
                    ? draft.find(edited.place().parent()).map(EntityData::label).orElse("a spawned entity")
                    : "moved";
            offers.add(
                    0,
                    new KeepableEdit(
                            scene,
                            original.label(),
                            reparented ? "parent" : "order",
                            from,
                            to,
                            doubt(draft, move),
                            move));
        }
        return offers;
    }

    private KeepableEdit painting(String entity, List<Change> changes, KeepableEdit.Doubt doubt) {
        long cells = changes.stream()
                .filter(change -> change.address() instanceof Address.OfCell)
                .count();
        return new KeepableEdit(scene, entity, "tiles", "", cells + (cells == 1 ? " cell" : " cells"), doubt, changes);
    }

    private static KeepableEdit.Doubt doubt(EditedScene draft, List<Change> changes) {
        return changes.stream().map(Change::address).anyMatch(draft::isContested)
                ? KeepableEdit.Doubt.GAME_CHANGED_IT
                : KeepableEdit.Doubt.NONE;
    }

    private Contrast show(EntityView entity, Change change) {
        if (change.address() instanceof Address.OfField) {
            return schema.get().contrast(entity, change);
        }
        return new Contrast("", change.after() == null ? "removed" : change.before() == null ? "added" : "");
    }

    private Optional<KeepableEdit> spawnedOffer(String id, Set<Address> edits) {
        remember(id);
        return Optional.ofNullable(lastSeen.get(id)).map(tree -> {
            Map<String, String> fresh = new HashMap<>();
            tree.forEach(entity -> fresh.put(entity.id(), entities().newId()));
            EntityData top = tree.get(0);
            List<Change> additions = tree.stream()
                    .map(entity -> entity == top
                            ? top.with(
                                    Components.PLACE,
                                    top.place()
                                            .under(
                                                    World.ROOT,
                                                    authored.world().root().nextChildOrder()))
                            : entity)
                    .map(entity -> addition(entity.remap(each -> fresh.getOrDefault(each, each))))
                    .toList();
            String what = edits.isEmpty()
                    ? "entity"
                    : edits.stream()
                            .map(address -> address.suffix().substring(1))
                            .collect(Collectors.joining(", "));
            return new KeepableEdit(
                    scene,
                    top.label(),
                    what,
                    "",
                    "added",
                    wanted.contains(id) ? KeepableEdit.Doubt.NONE : KeepableEdit.Doubt.SPAWNED,
                    additions);
        });
    }

    private void remember(String id) {
        EntityNode node = play.world().find(id);
        if (node != null && play.world().global(Components.LOADED).file().equals(scene)) {
            lastSeen.put(id, entities().copy(List.of(node)).entities());
        }
    }

    private static Change addition(EntityData entity) {
        return new Change(new Address.OfEntity(entity.id()), null, entity.toValue());
    }

    private EntityEdits entities() {
        return new EntityEdits(play, schema.get(), ids);
    }
}
