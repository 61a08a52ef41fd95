package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.TypedNumber;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The rule layer that was selected last: its values, its rules, and the one of each that is chosen. */
final class RulesModel {
    /** As the pen, it stands for any value. */
    static final int ANY_VALUE = 0;

    /** A rule's four mirrors draw with its seed and the next three. */
    private static final int SEED_STEP = 4;

    private final RuleFiles files;
    private final Selection selection;
    private final Brush brush;
    private final Trigger changed = new Trigger();
    private final Trigger brushLoaded = new Trigger();
    private String layerId = "";
    private String paintedId = "";
    private String file = "";
    private int index;
    private int pen = 1;

    RulesModel(RuleFiles files, Selection selection, Brush brush, Updates updates) {
        this.files = files;
        this.selection = selection;
        this.brush = brush;
        updates.add(this::follow).on(selection.changed(), files.world().changed());
        updates.listen(files.tilesets().changed(), changed::emit);
    }

    Trigger changed() {
        return changed;
    }

    /** Emitted when the brush has taken up a value, and the layer to paint it on is selected. */
    Trigger brushLoaded() {
        return brushLoaded;
    }

    Optional<EntityNode> layer() {
        return find(layerId).filter(entity -> !layerId.isEmpty() && entity.has(RulesFeature.RULES));
    }

    /** The entity on which the values are painted. */
    Optional<EntityNode> source() {
        return layer().flatMap(layer -> {
                    String source = layer.getOrInitial(RulesFeature.RULES).source();
                    return source.isEmpty() ? Optional.of(layer) : find(source);
                })
                .filter(entity -> entity.has(Components.TILES));
    }

    Optional<RuleSet> set() {
        return file.isEmpty() ? Optional.empty() : files.tilesets().rules(file).map(CompiledRules::set);
    }

    /** Says why there are no rules to show. */
    String hint() {
        if (layer().isEmpty()) {
            return "On a rule layer you paint values such as \"wall\", and rules choose the tiles.";
        }
        return file.isEmpty()
                ? "Choose the layer's file of rules in the inspector."
                : files.tilesets()
                        .rulesProblem(file)
                        .map(why -> file + " " + why)
                        .orElse("");
    }

    Optional<Tileset> valueTileset() {
        return set().flatMap(set -> files.tilesets().get(set.values()));
    }

    List<NamedValue> values() {
        return valueTileset().map(NamedValue::allOf).orElse(List.of());
    }

    /** The value that a click puts into the pattern. */
    int pen() {
        return pen;
    }

    /** Chooses the value for patterns. Unless it is {@link #ANY_VALUE}, the brush takes it up too. */
    void choosePen(int value) {
        pen = value;
        changed.emit();
        if (value != ANY_VALUE) {
            source().ifPresent(source -> set().ifPresent(set -> {
                paintedId = source.id();
                selection.set(paintedId);
                brush.hold(new Stamp(Map.of(new Cell(0, 0), TileCode.of(0, value, 0)), List.of(set.values())));
                brushLoaded.emit();
            }));
        }
    }

    void saveValue(Optional<NamedValue> old, String name, TileInfo.Collision collision, Optional<Integer> color) {
        choosePen(files.saveValue(set().orElseThrow().values(), old, name.strip(), collision, color));
    }

    ValueRemoval removalOf(NamedValue value) {
        return new ValueRemoval(
                set().orElseThrow(), value.id(), files.world().editable().world());
    }

    /** The pen and the brush go on to another value, so that the deleted one isn't painted again. */
    void deleteValue(NamedValue value) {
        files.deleteValue(file, removalOf(value));
        if (values().isEmpty()) {
            brush.hold(Stamp.NONE);
        }
        choosePen(values().stream()
                .map(NamedValue::id)
                .min(Comparator.comparing(id -> id != pen))
                .orElse(ANY_VALUE));
    }

    /** Selects the scene's first layer that uses these rules, and says whether there is one. */
    boolean selectLayerWith(String rules) {
        Optional<EntityNode> user = files.world().editable().world().with(RulesFeature.RULES).stream()
                .filter(entity -> entity.getOrInitial(RulesFeature.RULES).file().equals(rules))
                .findFirst();
        paintedId = "";
        user.ifPresent(entity -> selection.set(entity.id()));
        follow();
        return user.isPresent();
    }

    void addLayer(String name, String rules) {
        files.addLayer(name, rules);
        follow();
        values().stream().findFirst().ifPresent(first -> choosePen(first.id()));
    }

    /** Whether the brush is on the layer with a value that no rule gives a tile, so that painting would show nothing. */
    boolean paintsUnseenValue() {
        RuleSet set = set().orElse(null);
        Stamp stamp = brush.stamp();
        return set != null
                && !set.rules().isEmpty()
                && selection.single().equals(source())
                && stamp.codes().size() == 1
                && stamp.codes().values().stream()
                        .filter(code -> code != TileCode.EMPTY
                                && stamp.tilesets().get(TileCode.tileset(code)).equals(set.values()))
                        .anyMatch(code ->
                                !files.tilesets().rules(file).orElseThrow().hasTilesFor(TileCode.id(code)));
    }

    List<Rule> rules() {
        return set().map(RuleSet::rules).orElse(List.of());
    }

    /** The place of the chosen rule, or -1 if there are none. */
    int index() {
        return Math.min(index, rules().size() - 1);
    }

    Optional<Rule> rule() {
        return index() < 0 ? Optional.empty() : Optional.of(rules().get(index()));
    }

    void choose(int place) {
        if (place >= 0 && place != index) {
            index = place;
            changed.emit();
        }
    }

    /** Adds a rule for the pen's value, in front of the chosen one. */
    void add() {
        insert(
                "Add a rule",
                Rule.START.withPattern(RulePattern.of(
                        3, place -> place.equals(new Cell(0, 0)) ? penCondition() : CellCondition.ANYTHING)));
    }

    void duplicate() {
        rule().ifPresent(rule -> insert("Duplicate a rule", rule.withInverted(List.of())));
    }

    void remove() {
        int place = index();
        rule().ifPresent(unused -> changeList("Delete a rule", all -> all.remove(place)));
    }

    void move(int places) {
        int from = index();
        if (from >= 0 && from + places >= 0 && from + places < rules().size()) {
            changeList("Move a rule", all -> all.add(from + places, all.remove(from)));
            choose(from + places);
        }
    }

    /** Puts these rules in place of the outdated ones, or at the end. */
    void replace(String label, Predicate<Rule> outdated, List<Rule> added) {
        int place = (int) rules().stream().takeWhile(outdated.negate()).count();
        changeList(label, all -> {
            all.removeIf(outdated);
            for (int i = 0; i < added.size(); i++) {
                all.add(place + i, withNewSeed(added.get(i), all));
            }
        });
        choose(place);
    }

    void set(String field, Value value) {
        change("Change a rule's " + field, rule -> rule.with(field, value));
    }

    /** Sets a number from its text. The part is empty, or names one of the field's two numbers. */
    void setNumber(String field, String part, String text, double unit) {
        Value number = Value.of(
                TypedNumber.of(text).orElseThrow(() -> new BadInput(field + " needs a number, not \"" + text + "\""))
                        / unit);
        rule().ifPresent(rule -> set(
                field,
                part.isEmpty()
                        ? number
                        : AnyType.fieldsOf(rule.toValue().getOr(field, Value.NONE))
                                .with(part, number)));
    }

    void change(String label, UnaryOperator<Rule> change) {
        int place = index();
        rule().ifPresent(rule -> changeList(label, all -> all.set(place, change.apply(rule))));
    }

    CellCondition penCondition() {
        return pen == ANY_VALUE ? CellCondition.ANY_VALUE : CellCondition.of(pen);
    }

    private void insert(String label, Rule rule) {
        int place = Math.max(0, index());
        changeList(label, all -> all.add(place, withNewSeed(rule, all)));
        index = place;
    }

    private static Rule withNewSeed(Rule rule, List<Rule> others) {
        return rule.with(
                "seed", Value.of(others.stream().mapToInt(Rule::seed).max().orElse(0) + SEED_STEP));
    }

    private void changeList(String label, Consumer<List<Rule>> change) {
        set().ifPresent(set -> {
            List<Rule> all = new ArrayList<>(set.rules());
            try {
                change.accept(all);
                files.save(label, file, set, set.withRules(all));
            } catch (BadValue | IllegalArgumentException refused) {
                throw new BadInput(String.valueOf(refused.getMessage()));
            }
        });
    }

    private Optional<EntityNode> find(String id) {
        return Optional.ofNullable(files.world().editable().world().find(id));
    }

    /** Taking up a value selects the entity that has the values, which mustn't turn the panel to that entity's rules. */
    private void follow() {
        if (selection.single().filter(entity -> entity.id().equals(paintedId)).isEmpty()) {
            paintedId = "";
        }
        Optional<EntityNode> next = selection
                .single()
                .filter(entity -> entity.has(RulesFeature.RULES) && paintedId.isEmpty())
                .or(this::layer)
                .or(() -> files.world().editable().world().with(RulesFeature.RULES).stream()
                        .findFirst());
        String nextId = next.map(EntityNode::id).orElse("");
        String nextFile = next.map(
                        entity -> entity.getOrInitial(RulesFeature.RULES).file())
                .orElse("");
        if (!nextId.equals(layerId) || !nextFile.equals(file)) {
            layerId = nextId;
            file = nextFile;
            index = 0;
            if (values().stream().noneMatch(value -> value.id() == pen)) {
                pen = values().stream().findFirst().map(NamedValue::id).orElse(ANY_VALUE);
            }
            changed.emit();
        }
    }
}
