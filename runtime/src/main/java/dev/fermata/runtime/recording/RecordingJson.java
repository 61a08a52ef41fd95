package dev.fermata.runtime.recording;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content of a recording file. Each component is a key, in the order in which they are written. */
record RecordingJson(
        @JsonProperty(required = true) String scene,
        @Nullable Long seed,
        @Nullable Long unseededSeed,
        @Nullable Vec2 start,
        @JsonProperty(required = true) int frames,
        @Nullable Value storage,
        List<GoalJson> goals,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<MarkerJson> markers,
        @Nullable FaultJson fault,
        List<InputJson> inputs,
        List<EditJson> edits,
        List<FileJson> files,
        @JsonProperty(required = true) String checksums,
        @Nullable Integer rules) {
    /** Paths are relative to the folder of the recording file. */
    static RecordingJson of(Recording recording, Project folder) {
        LaunchState launch = recording.launch();
        return new RecordingJson(
                folder.relative(recording.scene()),
                recording.seed(),
                launch.unseededSeed() == 0 ? null : launch.unseededSeed(),
                recording.start().orElse(null),
                (int) recording.frames(),
                launch.storage().size() == 0 ? null : launch.storage().toFields(),
                recording.goals().stream()
                        .map(goal -> new GoalJson((int) goal.byFrame(), goal.condition()))
                        .toList(),
                recording.markers().entrySet().stream()
                        .map(each -> new MarkerJson(each.getKey().intValue(), each.getValue()))
                        .toList(),
                recording.fault().map(FaultJson::of).orElse(null),
                recording.inputs().entrySet().stream()
                        .map(each -> InputJson.of(each.getKey(), each.getValue()))
                        .toList(),
                recording.edits().stream().map(EditJson::of).toList(),
                new TreeMap<>(recording.fingerprints())
                        .entrySet().stream()
                                .map(each -> new FileJson(each.getKey(), each.getValue()))
                                .toList(),
                recording.checksums().toBase64(),
                recording.rules());
    }

    /** Throws a {@link BadValue} with the path of anything that makes no sense. */
    Recording toRecording(Project folder) {
        checkFrame("frames", frames);
        Checksums parsed = BadValue.under("checksums", () -> Checksums.parse(checksums));
        if (parsed.size() != frames + 1) {
            throw new BadValue(
                            "there are " + parsed.size() + " for the frames 0 to " + frames + "; the file is damaged")
                    .under("checksums");
        }
        if (rules != null && rules < 1) {
            throw BadValue.expected("1 or more", Value.of(rules.longValue())).under("rules");
        }
        return new Recording(
                folder.resolve(scene),
                Objects.requireNonNullElse(rules, 1),
                Objects.requireNonNullElse(seed, 0L),
                new LaunchState(
                        BadValue.under(
                                "storage", () -> StoredTexts.of(Objects.requireNonNullElse(storage, Fields.EMPTY))),
                        Objects.requireNonNullElse(unseededSeed, 0L)),
                Optional.ofNullable(start),
                frames,
                byFrame(convert("inputs", inputs, InputJson::toEntry)),
                convert("edits", edits, EditJson::toEdit)
                        .sorted(Comparator.comparingLong(PlannedEdit::frame))
                        .toList(),
                convert("goals", goals, GoalJson::toGoal).toList(),
                byFrame(convert("markers", markers, MarkerJson::toEntry)),
                parsed,
                files.stream()
                        .collect(Collectors.toMap(FileJson::path, FileJson::hash, (first, last) -> last, TreeMap::new)),
                Optional.ofNullable(fault).map(given -> BadValue.under("fault", given::toFault)));
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record FaultJson(
            @JsonProperty(required = true) String kind,
            @Nullable String condition,
            @Nullable String player) {
        static FaultJson of(RecordedFault fault) {
            return new FaultJson(fault.kind().word(), fault.condition(), fault.player());
        }

        RecordedFault toFault() {
            List<String> words = Stream.of(RecordedFault.Kind.values())
                    .map(RecordedFault.Kind::word)
                    .toList();
            if (!words.contains(kind)) {
                throw BadValue.expected("one of " + String.join(", ", words), Value.of(kind))
                        .under("kind");
            }
            try {
                return new RecordedFault(
                        RecordedFault.Kind.values()[words.indexOf(kind)],
                        Objects.requireNonNullElse(condition, ""),
                        Objects.requireNonNullElse(player, ""));
            } catch (BadInput malformed) {
                throw new BadValue(malformed.problem().text());
            }
        }
    }

    record FileJson(
            @JsonProperty(required = true) String path,
            @JsonProperty(required = true) String hash) {}

    record MarkerJson(
            @JsonProperty(required = true) int frame,
            @JsonProperty(required = true) String note) {
        Map.Entry<Long, String> toEntry() {
            return Map.entry(checkFrame("frame", frame), note);
        }
    }

    record GoalJson(
            @JsonProperty(required = true) int by,
            @JsonProperty(required = true) String condition) {
        Goal toGoal() {
            try {
                return new Goal(checkFrame("by", by), condition);
            } catch (BadInput malformed) {
                throw new BadValue(malformed.problem().text()).under("condition");
            }
        }
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record InputJson(
            @JsonProperty(required = true) int frame,
            List<String> down,
            List<String> struck,
            @Nullable Value strengths,
            List<CommandJson> orders,
            @Nullable Vec2 pointer) {
        static InputJson of(long frame, FrameInput input) {
            return new InputJson(
                    (int) frame,
                    input.down(),
                    input.pressed(),
                    input.strengths().isEmpty() ? null : toValue(input.strengths()),
                    input.commands().stream().map(CommandJson::of).toList(),
                    input.pointer().equals(Vec2.ZERO) ? null : input.pointer());
        }

        Map.Entry<Long, FrameInput> toEntry() {
            List<EngineCommand> commands =
                    convert("orders", orders, CommandJson::toCommand).toList();
            Map<String, Double> partly = BadValue.under("strengths", this::readStrengths);
            return Map.entry(
                    checkFrame("frame", frame),
                    new FrameInput(down, struck, partly, Objects.requireNonNullElse(pointer, Vec2.ZERO), commands));
        }

        private static Fields toValue(Map<String, Double> strengths) {
            Map<String, Value> values = new TreeMap<>();
            strengths.forEach((action, strength) -> values.put(action, Value.of(strength.doubleValue())));
            return Fields.of(values);
        }

        private Map<String, Double> readStrengths() {
            Map<String, Double> partly = new TreeMap<>();
            AnyType.fieldsOf(Objects.requireNonNullElse(strengths, Fields.EMPTY))
                    .forEach((action, value) ->
                            partly.put(action, BadValue.under(action, () -> strength(action, value))));
            return partly;
        }

        private double strength(String action, Value value) {
            double strength = NumberType.of(value);
            if (!(strength > 0 && strength < 1)) {
                throw BadValue.expected("a number above 0 and below 1", value);
            }
            if (!down.contains(action)) {
                throw new BadValue("only an action that is in \"down\" has a strength");
            }
            return strength;
        }
    }

    /** A command has one of these keys. */
    record CommandJson(
            @Nullable Double timescale,
            @Nullable String enable,
            @Nullable String disable,
            @Nullable String control,
            @Nullable Boolean fullScreen) {
        static CommandJson of(EngineCommand command) {
            if (command instanceof EngineCommand.Switch change) {
                return change.enabled()
                        ? new CommandJson(null, change.system(), null, null, null)
                        : new CommandJson(null, null, change.system(), null, null);
            }
            if (command instanceof EngineCommand.Control chosen) {
                return new CommandJson(null, null, null, chosen.name(), null);
            }
            if (command instanceof EngineCommand.FullScreen window) {
                return new CommandJson(null, null, null, null, window.on());
            }
            return new CommandJson(((EngineCommand.TimeScale) command).scale(), null, null, null, null);
        }

        EngineCommand toCommand() {
            if (timescale != null) {
                try {
                    return new EngineCommand.TimeScale(timescale);
                } catch (IllegalArgumentException outOfRange) {
                    throw new BadValue(String.valueOf(outOfRange.getMessage()));
                }
            }
            if (control != null) {
                return new EngineCommand.Control(control);
            }
            if (fullScreen != null) {
                return new EngineCommand.FullScreen(fullScreen);
            }
            String system = enable != null ? enable : disable;
            if (system == null) {
                throw new BadValue("it needs \"timescale\", \"enable\", \"disable\", \"control\" or \"fullScreen\"");
            }
            return new EngineCommand.Switch(system, enable != null);
        }
    }

    /** An edit of a cell, a field, a part or a whole entity. Without a value, it removes its target. */
    record EditJson(
            @JsonProperty(required = true) int frame,
            @Nullable String scene,
            @JsonProperty(required = true) String entity,
            @Nullable String part,
            @Nullable String field,
            @Nullable Vec2 cell,
            @Nullable Value value) {
        static EditJson of(PlannedEdit edit) {
            Address address = edit.address();
            Address owner = address instanceof Address.OfField field ? field.owner() : address;
            return new EditJson(
                    (int) edit.frame(),
                    edit.scene().isEmpty() ? null : edit.scene(),
                    address.entity(),
                    owner instanceof Address.OfPart part ? part.part() : null,
                    address instanceof Address.OfField field ? field.field() : null,
                    address instanceof Address.OfCell at
                            ? new Vec2(at.cell().column(), at.cell().row())
                            : null,
                    edit.value());
        }

        PlannedEdit toEdit() {
            return new PlannedEdit(checkFrame("frame", frame), Objects.requireNonNullElse(scene, ""), address(), value);
        }

        private Address address() {
            if (cell != null) {
                return new Address.OfCell(entity, new Cell((int) cell.x(), (int) cell.y()));
            }
            if (part != null) {
                Address.OfPart owner = new Address.OfPart(entity, part);
                return field == null ? owner : owner.field(field);
            }
            if (entity.equals(World.ROOT)) {
                throw new BadValue("an edit of the scene as a whole needs a part");
            }
            return new Address.OfEntity(entity);
        }
    }

    /** Converts a list's items, and adds the key and the index to the path of a fault. */
    private static <J, T> Stream<T> convert(String key, List<J> items, Function<J, T> convert) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> BadValue.under(key, () -> BadValue.under(i, () -> convert.apply(items.get(i)))));
    }

    private static <T> NavigableMap<Long, T> byFrame(Stream<Map.Entry<Long, T>> entries) {
        return entries.collect(
                Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, last) -> last, TreeMap::new));
    }

    private static long checkFrame(String key, int frame) {
        if (frame < 0 || frame > Recording.MAX_FRAMES) {
            throw BadValue.expected("a frame from 0 to " + Recording.MAX_FRAMES, Value.of(frame))
                    .under(key);
        }
        return frame;
    }
}
