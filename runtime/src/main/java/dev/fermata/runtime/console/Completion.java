package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.LineScanner;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finishes the last word of a line: a command, an action, a system, or the next step of a path. */
record Completion(Workbench bench, Collection<Command> commands) {
    /** More than a list can show. */
    private static final int MOST = 50;

    /** The last word, in which a part in quotes may have spaces and needn't be closed. */
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"?|[^\\s;()=!<>~\"])++");

    List<String> of(String line) {
        int start = WORD.matcher(line)
                .results()
                .filter(word -> word.end() == line.length())
                .mapToInt(MatchResult::start)
                .findFirst()
                .orElse(line.length());
        String head = line.substring(0, start);
        String typed = line.substring(start).toLowerCase(Locale.ROOT).replace("\"", "");
        String before = head.substring(head.lastIndexOf(';') + 1).strip();
        return choices(before.split("\\s+", 2)[0], line.substring(start))
                .filter(choice ->
                        choice.toLowerCase(Locale.ROOT).replace("\"", "").startsWith(typed))
                .distinct()
                .limit(MOST)
                .map(choice -> head + choice)
                .toList();
    }

    private Stream<String> choices(String command, String word) {
        return switch (command) {
            case "" ->
                commands.stream().map(each -> each.name() + (each.arguments().isEmpty() ? "" : " "));
            case "stop" -> Stream.of("keep");
            case "pausepoints" -> Stream.of("clear");
            case "pausepoint" -> bench.pausepoints().files().keySet().stream().map(file -> Folders.name(file) + ":");
            case "press", "release" -> bench.settings().input().keySet().stream();
            case "enable", "disable" ->
                bench.playMode().current().stream()
                        .flatMap(play -> play.simulation().systems().stream())
                        .filter(EngineSystem::canBeDisabled)
                        .map(EngineSystem::name);
            case "destroy", "tile", "ghost" -> entities();
            case "get", "set", "expect", "pausewhen", "why", "find", "plot", "goal" -> paths(word);
            default -> Stream.empty();
        };
    }

    private Stream<String> entities() {
        return bench.stage().world().entities().stream()
                .map(node -> node.info().name())
                .filter(name -> !name.isEmpty())
                .map(LineScanner::format);
    }

    private Stream<String> paths(String word) {
        int dot = word.lastIndexOf('.');
        if (dot < 0) {
            return Stream.concat(entities().map(name -> name + "."), Scope.KEYWORDS.stream());
        }
        try {
            ValuePath path = ValuePath.parse(new LineScanner(word.substring(0, dot)));
            return members(path, bench.scope()).map(member -> word.substring(0, dot + 1) + member);
        } catch (BadInput notAPathYet) {
            return Stream.empty();
        }
    }

    private static Stream<String> members(ValuePath path, Scope scope) {
        EntityNode entity = path.entity().require(scope.editable().world());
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
