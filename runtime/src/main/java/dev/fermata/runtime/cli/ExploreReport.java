package dev.fermata.runtime.cli;

import dev.fermata.runtime.explore.Exploration;
import dev.fermata.runtime.explore.TaggedEntity;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The result of {@code fermata explore}, as text or as JSON.
 *
 * @param files where each take has been written
 */
record ExploreReport(
        Exploration found, Optional<String> goal, Optional<String> tag, IdentityHashMap<Recording, Path> files) {
    boolean isOk() {
        return found.faults().isEmpty() && goal.isPresent() == found.route().isPresent();
    }

    List<TaggedEntity> untouched() {
        return tag.map(found.map()::untouched).orElse(List.of());
    }

    List<String> toLines() {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < found.faults().size(); i++) {
            Exploration.FaultTake fault = found.faults().get(i);
            lines.add("fault " + (i + 1) + ": " + textOf(fault) + fileOf(fault.take()));
        }
        untouched()
                .forEach(thing -> lines.add("never touched: " + thing.name() + " at "
                        + Math.round(thing.box().center().x()) + ", "
                        + Math.round(thing.box().center().y())));
        String searched = String.format(Locale.ROOT, "%,d frames", found.frames());
        if (found.route().isPresent()) {
            Recording route = found.route().get();
            lines.add("goal reached at frame " + route.frames() + ", after a search of " + searched + fileOf(route));
        } else if (goal.isPresent()) {
            lines.add("goal " + found.notFound() + "; more --frames or another --seed may find it");
        } else {
            int count = found.faults().size();
            lines.add((count == 0 ? "no fault" : count == 1 ? "1 fault" : count + " faults") + " in " + searched);
        }
        return lines;
    }

    String toJson() {
        return JsonWriter.line(Fields.of("ok", Value.of(isOk()))
                .with("frames", Value.of(found.frames()))
                .with("squares", Value.of(found.map().reached().size()))
                .with("goal", goal.map(this::goalToJson).orElse(null))
                .with(
                        "faults",
                        new Value.Items(
                                found.faults().stream().map(this::toJson).toList()))
                .with(
                        "untouched",
                        tag.isEmpty()
                                ? null
                                : new Value.Items(untouched().stream()
                                        .map(ExploreReport::toJson)
                                        .toList())));
    }

    private Value goalToJson(String condition) {
        return Fields.of("condition", Value.of(condition))
                .with("result", Value.of(found.route().isPresent() ? "reached" : "not found"))
                .withAll(found.route().map(this::toJson).orElse(Fields.EMPTY));
    }

    private Value toJson(Exploration.FaultTake fault) {
        return Fields.of("kind", Value.of(fault.fault().kind().word()))
                .with("text", Value.of(textOf(fault)))
                .withAll(toJson(fault.take()));
    }

    private Fields toJson(Recording take) {
        return Fields.of("frame", Value.of(take.frames()))
                .with("file", files.containsKey(take) ? Value.of(String.valueOf(files.get(take))) : null);
    }

    private static Value toJson(TaggedEntity thing) {
        return Fields.of("id", Value.of(thing.id())).with("name", Value.of(thing.name()));
    }

    private static String textOf(Exploration.FaultTake fault) {
        return fault.fault().message().show();
    }

    private String fileOf(Recording take) {
        return files.containsKey(take) ? "; wrote " + files.get(take) : "";
    }
}
