package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An entity as the user names it: {@code Sun}, {@code Sun/Moon} or {@code @id}.
 *
 * @param byId whether the first step is an id
 */
public record EntityName(List<String> steps, boolean byId) {
    /** The most matches that an error about an ambiguous name lists. */
    private static final int MAX_LISTED = 10;

    /** Parses a text that holds only a name. */
    public static EntityName of(String text) {
        return TextScanner.readAll(text, EntityName::parse);
    }

    public static EntityName parse(TextScanner in) {
        in.skipSpace();
        boolean byId = in.take("@");
        List<String> steps = new ArrayList<>();
        do {
            steps.add(in.name());
        } while (in.take("/"));
        return new EntityName(steps, byId);
    }

    /** The shortest way to name the entity that is unambiguous in its world. */
    public static String format(World world, EntityNode entity) {
        String name = entity.info().name();
        boolean unique = !name.isEmpty()
                && new EntityName(List.of(name), false).matches(world).size() == 1;
        return unique ? TextScanner.format(name) : "@" + TextScanner.format(entity.id());
    }

    /** Finds the entity with this name. Several matches are an error that lists them. */
    public Optional<EntityNode> find(World world) {
        List<EntityNode> matches = matches(world);
        if (matches.size() > 1) {
            String listed =
                    matches.stream().limit(MAX_LISTED).map(EntityName::describe).collect(Collectors.joining(", "));
            throw new BadInput(this + " is ambiguous; it matches " + listed
                    + (matches.size() > MAX_LISTED ? " and " + (matches.size() - MAX_LISTED) + " more" : ""));
        }
        return matches.stream().findFirst();
    }

    /** Whether this name matches the entity. Unlike in {@link #find}, it may match others too. */
    boolean refersTo(World world, EntityNode entity) {
        Set<String> last = spellingsOfLastStep();
        return (last.contains(entity.id()) || last.contains(entity.info().name()))
                && matches(world).contains(entity);
    }

    /** An entity that this matches has one of these as its name or its id. */
    Set<String> spellingsOfLastStep() {
        String last = steps.get(steps.size() - 1);
        Set<String> all = spellings(last);
        all.addAll(spellings(last.substring(last.lastIndexOf('/') + 1)));
        return all;
    }

    public EntityNode require(World world) {
        return find(world).orElseThrow(() -> {
            List<String> names = world.entities().stream()
                    .map(node -> node.info().name())
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
            return new BadInput("there is no entity " + this
                    + (byId || steps.size() > 1 ? "" : Suggestions.hint(steps.get(0), names)));
        });
    }

    List<EntityNode> matches(World world) {
        List<EntityNode> found = byId
                ? Stream.ofNullable(world.find(steps.get(0)))
                        .filter(node -> !node.isRoot())
                        .toList()
                : isAscii(steps.get(0)) ? world.named(steps.get(0)) : named(world.entities().stream(), steps.get(0));
        for (String step : steps.subList(1, steps.size())) {
            found = named(found.stream().flatMap(node -> node.children().stream()), step);
        }
        // The quotes may go around the whole of "Pause menu/Title".
        boolean quotedWhole =
                found.isEmpty() && steps.size() == 1 && steps.get(0).indexOf('/') > 0;
        return quotedWhole ? new EntityName(List.of(steps.get(0).split("/", -1)), byId).matches(world) : found;
    }

    /** An ASCII name has only one Unicode normal form. */
    private static boolean isAscii(String name) {
        int bits = 0;
        for (int i = 0; i < name.length(); i++) {
            bits |= name.charAt(i);
        }
        return bits < 0x80;
    }

    private static List<EntityNode> named(Stream<EntityNode> nodes, String name) {
        Set<String> spellings = spellings(name);
        return nodes.filter(node -> spellings.contains(node.info().name())).toList();
    }

    /** An accent may be typed as one character or as two. */
    private static Set<String> spellings(String name) {
        return new HashSet<>(List.of(
                name,
                Normalizer.normalize(name, Normalizer.Form.NFC),
                Normalizer.normalize(name, Normalizer.Form.NFD)));
    }

    private static String describe(EntityNode node) {
        EntityNode parent = requireNonNull(node.parent());
        return (parent.isRoot() ? "" : parent.label() + "/") + node.label() + " (@" + node.id() + ")";
    }

    @Override
    public String toString() {
        return (byId ? "@" : "") + steps.stream().map(TextScanner::format).collect(Collectors.joining("/"));
    }
}
