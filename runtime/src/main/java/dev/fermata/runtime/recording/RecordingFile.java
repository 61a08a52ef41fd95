package dev.fermata.runtime.recording;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes {@code NAME.recording.json}. */
public final class RecordingFile {
    private static final String RULES = "rules";
    private static final ValueType POINT = ValueTypes.ofBuiltIn(Vec2.class);

    private RecordingFile() {}

    public static Recording read(Path file) {
        Path own = file.toAbsolutePath().normalize();
        JsonText text = TextFile.json(own);
        Recording recording =
                text.read(value -> of(AnyType.fieldsOf(value), new Project(requireNonNull(own.getParent()))));
        if (!Files.isRegularFile(recording.scene())) {
            throw new BadInput(
                    text.locate(Message.error("its scene is missing: " + recording.scene()), List.of("scene")));
        }
        return recording;
    }

    public static void write(Path file, Recording recording) {
        Project folder = new Project(requireNonNull(file.toAbsolutePath().getParent()));
        Fields fields = Format.header()
                .with("scene", Value.of(folder.relative(recording.scene())))
                .with("seed", Value.of(recording.seed()))
                .with("start", recording.start().map(RecordingFile::toValue).orElse(null))
                .with("frames", Value.of(recording.frames()))
                .with(
                        "goals",
                        Value.Items.of(recording.goals().stream()
                                .map(goal -> Fields.of("by", Value.of(goal.byFrame()))
                                        .with("condition", Value.of(goal.condition())))))
                .with(
                        "inputs",
                        Value.Items.of(recording.inputs().entrySet().stream()
                                .map(each -> toValue(each.getKey(), each.getValue()))))
                .with("edits", Value.Items.of(recording.edits().stream().map(RecordingFile::toValue)));
        SafeFile.write(file, JsonWriter.file(withResults(fields, recording), 2));
    }

    /** Replaces the rules, fingerprints and checksums in a file. Keys that this version doesn't know stay. */
    public static void update(Path file, Recording recording) {
        SafeFile.write(file, JsonWriter.file(withResults(TextFile.json(file).read(AnyType::fieldsOf), recording), 2));
    }

    private static Fields withResults(Fields fields, Recording recording) {
        Stream<Fields> files = new TreeMap<>(recording.fingerprints())
                .entrySet().stream()
                        .map(each ->
                                Fields.of("path", Value.of(each.getKey())).with("hash", Value.of(each.getValue())));
        return fields.with("files", Value.Items.of(files))
                .with("checksums", Value.of(recording.checksums().toBase64()))
                .with(RULES, Value.of(recording.rules()));
    }

    private static int rules(Value value) {
        double number = NumberType.of(NumberType.INT.check(value));
        if (number < 1) {
            throw BadValue.expected("1 or more", value);
        }
        return (int) number;
    }

    private static Recording of(Fields fields, Project folder) {
        Format.check(fields.get(Format.KEY));
        long frames = frame(fields, "frames");
        Checksums checksums =
                BadValue.under("checksums", () -> Checksums.parse(TextType.of(fields.getOr("checksums", Value.NONE))));
        if (checksums.size() != frames + 1) {
            throw new BadValue("there are " + checksums.size() + " for the frames 0 to " + frames
                            + "; the file is damaged")
                    .under("checksums");
        }
        NavigableMap<Long, FrameInput> inputs = new TreeMap<>();
        each(fields, "inputs", input -> Map.entry(frame(input, "frame"), input(input)))
                .forEach(entry -> inputs.put(entry.getKey(), entry.getValue()));
        Map<String, String> fingerprints = new TreeMap<>();
        each(fields, "files", used -> Map.entry(text(used, "path"), text(used, "hash")))
                .forEach(entry -> fingerprints.put(entry.getKey(), entry.getValue()));
        return new Recording(
                folder.resolve(text(fields, "scene")),
                BadValue.under(RULES, () -> rules(fields.getOr(RULES, Value.of(1)))),
                BadValue.under("seed", () -> (Long) NumberType.LONG.toJava(
                        NumberType.LONG.check(fields.getOr("seed", Value.of(0))), null, References.NONE)),
                fields.get("start") == null ? Optional.empty() : Optional.of(point(fields, "start")),
                frames,
                inputs,
                each(fields, "edits", RecordingFile::edit).stream()
                        .sorted(Comparator.comparingLong(PlannedEdit::frame))
                        .toList(),
                each(fields, "goals", RecordingFile::goal),
                checksums,
                fingerprints);
    }

    private static Fields toValue(long frame, FrameInput input) {
        Stream<Fields> orders = input.directives().stream()
                .map(order -> order instanceof EngineCommand.Switch change
                        ? Fields.of(change.enabled() ? "enable" : "disable", Value.of(change.system()))
                        : Fields.of("timescale", Value.of(((EngineCommand.TimeScale) order).scale())));
        return Fields.of("frame", Value.of(frame))
                .with("down", Value.Items.of(input.down().stream().map(Value::of)))
                .with("struck", Value.Items.of(input.struck().stream().map(Value::of)))
                .with("orders", Value.Items.of(orders))
                .filter((name, value) -> !value.equals(Value.Items.EMPTY))
                .with("pointer", input.pointer().equals(Vec2.ZERO) ? null : toValue(input.pointer()));
    }

    private static FrameInput input(Fields fields) {
        return new FrameInput(
                texts(fields, "down"),
                texts(fields, "struck"),
                point(fields, "pointer"),
                each(
                        fields,
                        "orders",
                        order -> order.get("timescale") != null
                                ? new EngineCommand.TimeScale(NumberType.of(order.getOr("timescale", Value.NONE)))
                                : new EngineCommand.Switch(
                                        text(order, order.get("enable") != null ? "enable" : "disable"),
                                        order.get("enable") != null)));
    }

    private static Fields toValue(PlannedEdit edit) {
        Fields fields = Fields.of("frame", Value.of(edit.frame()))
                .with("scene", edit.scene().isEmpty() ? null : Value.of(edit.scene()))
                .with("entity", Value.of(edit.address().entity()));
        if (edit.address() instanceof Address.OfPart part) {
            fields = fields.with("part", Value.of(part.part()));
        } else if (edit.address() instanceof Address.OfField field) {
            fields = fields.with("part", Value.of(field.owner().part())).with("field", Value.of(field.field()));
        } else if (edit.address() instanceof Address.OfCell at) {
            fields = fields.with(
                    "cell", toValue(new Vec2(at.cell().column(), at.cell().row())));
        }
        return fields.with("value", edit.value());
    }

    private static PlannedEdit edit(Fields fields) {
        String entity = text(fields, "entity");
        Address address = new Address.OfEntity(entity);
        if (fields.get("cell") != null) {
            address = new Address.OfCell(
                    entity, new Cell((int) point(fields, "cell").x(), (int)
                            point(fields, "cell").y()));
        } else if (fields.get("part") != null) {
            Address.OfPart part = new Address.OfPart(entity, text(fields, "part"));
            address = fields.get("field") == null ? part : part.field(text(fields, "field"));
        } else if (entity.equals(World.ROOT)) {
            throw new BadValue("an edit of the scene as a whole needs a part");
        }
        return new PlannedEdit(
                frame(fields, "frame"),
                fields.get("scene") == null ? "" : text(fields, "scene"),
                address,
                fields.get("value"));
    }

    private static Goal goal(Fields fields) {
        try {
            return new Goal(frame(fields, "by"), text(fields, "condition"));
        } catch (BadInput malformed) {
            throw new BadValue(malformed.problem().text()).under("condition");
        }
    }

    private static <T> List<T> each(Fields fields, String name, Function<Fields, T> read) {
        return BadValue.under(name, () -> {
            List<Value> items = ListType.itemsOf(fields.getOr(name, Value.Items.EMPTY));
            return IntStream.range(0, items.size())
                    .mapToObj(i -> BadValue.under(String.valueOf(i), () -> {
                        try {
                            return read.apply(AnyType.fieldsOf(items.get(i)));
                        } catch (IllegalArgumentException refused) {
                            throw new BadValue(String.valueOf(refused.getMessage()));
                        }
                    }))
                    .toList();
        });
    }

    private static long frame(Fields fields, String name) {
        return BadValue.under(name, () -> {
            Value value = fields.getOr(name, Value.NONE);
            double number = NumberType.of(NumberType.INT.check(value));
            if (number < 0 || number > Recording.MOST_FRAMES) {
                throw BadValue.expected("a frame from 0 to " + Recording.MOST_FRAMES, value);
            }
            return (long) number;
        });
    }

    private static String text(Fields fields, String name) {
        return BadValue.under(name, () -> TextType.of(fields.getOr(name, Value.NONE)));
    }

    private static List<String> texts(Fields fields, String name) {
        return BadValue.under(
                name,
                () -> ListType.itemsOf(fields.getOr(name, Value.Items.EMPTY)).stream()
                        .map(TextType::of)
                        .toList());
    }

    private static Vec2 point(Fields fields, String name) {
        return BadValue.under(name, () -> (Vec2)
                requireNonNull(POINT.toJava(POINT.check(fields.getOr(name, Fields.EMPTY)), null, References.NONE)));
    }

    private static Value toValue(Vec2 point) {
        return POINT.toValue(point, References.NONE);
    }
}
