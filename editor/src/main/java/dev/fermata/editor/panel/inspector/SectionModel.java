package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.cells.CellsType;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.MapType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.Components;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One component or script of the inspected entities, with its fields in rows. */
final class SectionModel {
    /** The name has a field of its own at the top, and the hierarchy's rows show the other two. */
    private static final Set<String> INFO_SHOWN_ELSEWHERE = Set.of("name", "visible", "locked");

    private final InspectedEntities inspected;
    private final String part;
    private final OpenProject project;
    private final Map<String, InspectedField> fields = new LinkedHashMap<>();
    private final List<RowModel> rows = new ArrayList<>();

    private final boolean showsObjects;
    private final Set<ObjectRow.Key> unfoldedObjects;

    SectionModel(
            InspectedEntities inspected,
            String part,
            boolean inPlay,
            OpenProject project,
            Set<ObjectRow.Key> unfoldedObjects) {
        this.unfoldedObjects = unfoldedObjects;
        showsObjects =
                inPlay && inspected.isScript(part) && inspected.entities().size() == 1;
        this.inspected = inspected;
        this.part = part;
        this.project = project;
        inspected.schema().slots(inspected.first(), part).stream()
                .filter(slot -> slot.saved() && !(slot.type().type() instanceof CellsType))
                .filter(slot -> hasHeader() || !INFO_SHOWN_ELSEWHERE.contains(slot.name()))
                .forEach(slot -> fields.put(slot.name(), new InspectedField(inspected, part, slot)));
        groupIntoRows();
    }

    InspectedEntities inspected() {
        return inspected;
    }

    /** The component's key, or the script's. */
    String part() {
        return part;
    }

    /** The fields that every entity has stand at the top, without a header. */
    boolean hasHeader() {
        return !part.equals(Components.INFO.key());
    }

    String title() {
        return inspected.isScript(part) ? part : Texts.sentenceCase(part);
    }

    List<RowModel> rows() {
        return rows;
    }

    /** During a play, the rest of a single entity's script: all that a scene doesn't hold. */
    Optional<ObjectTreeModel> objects() {
        return Optional.of(part)
                .filter(script -> showsObjects)
                .map(script -> ObjectTreeModel.ofScript(inspected, unfoldedObjects, script, fields.keySet()));
    }

    /** During a play, the entries of a script's public map or the items of its long list. */
    Optional<ObjectTreeModel> contentsOf(RowModel row) {
        ValueType type = row.first().slot().type().type().core();
        return showsObjects && (type instanceof MapType || type instanceof ListType)
                ? Optional.of(ObjectTreeModel.ofContents(
                        inspected, unfoldedObjects, part, row.first().slot().name()))
                : Optional.empty();
    }

    /** A hint such as {@code kind=circle|capsule} shows a row only while another field has one of those values. */
    boolean isShown(RowModel row) {
        if (PauseChoices.isFor(row.first())) {
            return PauseChoices.isSet(row.first());
        }
        String[] sides = row.first().hint().when().split("=", 2);
        InspectedField other = sides.length == 2 ? fields.get(sides[0]) : null;
        return other == null
                || other.values().stream()
                        .map(JsonWriter::plain)
                        .anyMatch(value -> Arrays.stream(sides[1].split("\\|", -1))
                                .anyMatch(each -> EnumType.sameName(each, value)));
    }

    void findOutliers() {
        Outliers.find(inspected, part, fields.values());
    }

    Optional<InspectedField> pauseMode() {
        return fields.values().stream().filter(PauseChoices::isFor).findFirst();
    }

    /** A rectangle in a part that has an image is a region of that image. This gives the image's field for such a row. */
    Optional<InspectedField> imageOfRegion(RowModel row) {
        boolean isRectangle =
                row.first().slot().type().type().core() instanceof RecordType record && record.type() == Rect.class;
        return fields.values().stream()
                .filter(field -> isRectangle && field.hint().asset() == Hint.Asset.IMAGE)
                .findFirst();
    }

    /** Says why a component won't do what its fields suggest. */
    Optional<String> warning() {
        return ComponentWarnings.of(
                part, inspected.first(), inspected.editable(), project.assets().tilesets());
    }

    /** Says why a script has no fields to show. */
    Optional<String> missingScript() {
        if (!inspected.isScript(part) || inspected.script(part).isPresent()) {
            return Optional.empty();
        }
        if (project.scripts().isCompiling()) {
            return Optional.of("Compiling…");
        }
        return Optional.of(
                project.scripts().latest().failed()
                        ? "The scripts don't compile; the console says where."
                        : "There is no such class in scripts/. Its values are kept.");
    }

    /** Finding a script's defaults runs its constructor, which the user must allow. */
    boolean needsTrust() {
        return inspected.script(part).isPresent() && !inspected.schema().trusted();
    }

    /** Says why the script's object can't be made. */
    Optional<String> scriptError() {
        return inspected
                .script(part)
                .filter(script -> inspected.schema().trusted())
                .flatMap(script -> script.problem(inspected.schema().classes()))
                .map(problem -> problem.show(project.folder().scripts()));
    }

    /** A system's fields aren't in the scene, so they have nothing to go back to. */
    boolean canRevert() {
        return !fields.isEmpty();
    }

    void revertAll() {
        inspected.edit("Revert " + part, gesture -> fields.values().forEach(field -> field.revert(gesture)));
    }

    boolean canRemove() {
        return ComponentRegistry.named(part)
                .map(ComponentRegistry.addable()::contains)
                .orElse(true);
    }

    void remove() {
        inspected.edit(
                "Remove " + part,
                gesture -> inspected
                        .having(part)
                        .forEach(entity -> gesture.write(new Address.OfPart(entity.id(), part), null)));
    }

    private void groupIntoRows() {
        List<List<InspectedField>> groups = new ArrayList<>();
        String previousRow = "";
        for (InspectedField field : fields.values()) {
            String row = field.hint().row();
            if (row.isEmpty() || !row.equals(previousRow)) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(field);
            previousRow = row;
        }
        groups.forEach(group -> rows.add(new RowModel(inspected, List.copyOf(group))));
    }
}
