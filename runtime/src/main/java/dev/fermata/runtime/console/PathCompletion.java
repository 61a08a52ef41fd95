package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.LineScanner;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.stream.Stream;

/** Lists the entity names and path steps that can be typed next. */
record PathCompletion(Scope scope) {
    Stream<String> entities() {
        return scope.editable().world().entities().stream()
                .map(node -> node.info().name())
                .filter(name -> !name.isEmpty())
                .map(LineScanner::format);
    }

    Stream<String> paths(String word) {
        int dot = word.lastIndexOf('.');
        if (dot < 0) {
            return Stream.concat(entities().map(name -> name + "."), Scope.KEYWORDS.stream());
        }
        try {
            ValuePath path = ValuePath.parse(new LineScanner(word.substring(0, dot)));
            return members(path).map(member -> word.substring(0, dot + 1) + member);
        } catch (BadInput notAPathYet) {
            return Stream.empty();
        }
    }

    private Stream<String> members(ValuePath path) {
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
