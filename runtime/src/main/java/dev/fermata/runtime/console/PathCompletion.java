package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.TextScanner;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapPaths;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the entity names and path steps that can be typed next. */
record PathCompletion(Scope scope) {
    /** A word up to its last dot or opening bracket that isn't in quotes. */
    private static final Pattern LAST_STEP =
            Pattern.compile("((?:\"[^\"]*+\"|[^\"])*)([.\\[])(?:\"[^\"]*+\"?|[^.\\[\"]*+)");

    /** Keeps a completion in a huge collection quick. */
    private static final int MOST_ITEMS = 10_000;

    Stream<String> entities() {
        return scope.editable().world().entities().stream()
                .map(node -> node.info().name())
                .filter(name -> !name.isEmpty())
                .map(TextScanner::format);
    }

    Stream<String> paths(String word) {
        Matcher step = LAST_STEP.matcher(word);
        if (!step.matches()) {
            return Stream.concat(
                    Stream.concat(
                                    entities(),
                                    scope.classesWithStatics().stream().map(TextScanner::format))
                            .map(name -> name + "."),
                    Scope.KEYWORDS.stream());
        }
        try {
            ValuePath path = ValuePath.parse(new TextScanner(step.group(1)));
            Optional<HeapNode> object = scope.objectAt(path);
            Stream<String> next = step.group(2).equals("[")
                    ? object.stream().flatMap(PathCompletion::items)
                    : object.isEmpty() ? members(path) : Stream.concat(membersOfNamesake(path), fields(object.get()));
            return next.map(member -> step.group(1) + step.group(2) + member);
        } catch (BadInput notAPathYet) {
            return Stream.empty();
        }
    }

    /** An entity may have the name of a class with static fields. */
    private Stream<String> membersOfNamesake(ValuePath path) {
        try {
            return path.members().isEmpty() ? members(path) : Stream.empty();
        } catch (BadInput noSuchEntity) {
            return Stream.empty();
        }
    }

    private static Stream<String> fields(HeapNode object) {
        Stream<String> own =
                object.namedMembers().map(member -> TextScanner.format(member.step()) + opening(member.node()));
        return object.size().isPresent()
                ? Stream.concat(own, Stream.of("size"))
                : object.place() != null && object.object().isPresent() ? Stream.concat(own, Stream.of("class")) : own;
    }

    private static Stream<String> items(HeapNode container) {
        return container
                .items(0, MOST_ITEMS)
                .map(item -> (container.isMap()
                                ? HeapPaths.spell(List.of(item.step())).substring(1)
                                : item.step() + "]")
                        + opening(item.node()));
    }

    /** What follows a name if the path can go on. A container's name is left open for a key or its size. */
    private static String opening(HeapNode node) {
        boolean goesOn = node.value() instanceof ObjectId
                && node.size().isEmpty()
                && node.namedMembers().findAny().isPresent();
        return goesOn ? "." : "";
    }

    private Stream<String> members(ValuePath path) {
        EntityNode entity = scope.entity(path);
        List<String> parts = scope.schema().parts(entity);
        if (path.members().isEmpty()) {
            return scope.members(entity).stream()
                    .map(member -> parts.contains(member) || member.equals(Scope.WORLD) ? member + "." : member);
        }
        String part = String.join(".", path.members());
        if (part.equals(Scope.WORLD)) {
            return Scope.WORLD_FIELDS.stream();
        }
        return parts.contains(part) ? scope.fields(entity, part).stream().map(Schema.Slot::name) : Stream.empty();
    }
}
