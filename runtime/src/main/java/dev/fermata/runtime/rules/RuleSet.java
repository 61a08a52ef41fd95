package dev.fermata.runtime.rules;

import dev.fermata.api.Hint;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ValueTypes;
import java.nio.file.Path;
import java.util.List;

/**
 * The content of a {@code NAME.rules.json}.
 *
 * @param values the tileset whose tiles are painted as values, relative to the project. A tile's id is its value.
 * @param tileset the tileset from which the rules choose
 * @param offset moves every chosen tile, in pixels
 * @param opaque the tiles that hide all below them, so that later rules needn't be tried in their cell
 * @param rules in the order in which they are tried. An earlier rule's tiles are in front.
 */
public record RuleSet(
        @Hint(asset = Hint.Asset.TILESET) String values,
        @Hint(asset = Hint.Asset.TILESET) String tileset,
        Vec2 offset,
        List<Integer> opaque,
        List<Rule> rules) {
    public static final String ENDING = ".rules.json";

    public static final int MAX_RULES = 1000;

    static final RecordType RULE = (RecordType) ValueTypes.ofBuiltIn(Rule.class);

    public RuleSet {
        if (values.isEmpty() || tileset.isEmpty()) {
            throw new IllegalArgumentException("\"values\" and \"tileset\" must each name a tileset");
        }
        if (!(Math.abs(offset.x()) <= Rule.LARGEST && Math.abs(offset.y()) <= Rule.LARGEST)) {
            throw new IllegalArgumentException("offset goes from -" + Rule.LARGEST + " to " + Rule.LARGEST);
        }
        Limits.require(rules.size(), MAX_RULES, "rules");
        opaque = List.copyOf(opaque);
        rules = List.copyOf(rules);
    }

    public static RuleSet of(String values, String tileset) {
        return new RuleSet(values, tileset, Vec2.ZERO, List.of(), List.of());
    }

    public static RuleSet read(Path file) {
        return Format.read(file, RuleSet.class);
    }

    /** The file's text, without defaults and with a line for each rule. */
    public String text() {
        return Format.text(this);
    }

    public RuleSet withRules(List<Rule> changed) {
        return new RuleSet(values, tileset, offset, opaque, changed);
    }
}
