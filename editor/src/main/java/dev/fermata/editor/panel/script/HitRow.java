package dev.fermata.editor.panel.script;

import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * A row of the tree beside the code. Its text and its children are made only when they show, since there may be thousands.
 *
 * @param frame the frame that it leads to
 * @param place the line that it leads to
 * @param field for a value that has a history, the steps to it from the hit's {@code this} or from a local; else empty
 * @param open whether it starts unfolded
 */
record HitRow(
        Supplier<String> text,
        OptionalLong frame,
        Optional<SourceLine> place,
        Optional<LineHit> hit,
        List<String> field,
        Optional<Supplier<List<HitRow>>> children,
        boolean open) {
    /** A row that leads nowhere. */
    static HitRow note(String text) {
        return new HitRow(
                () -> text,
                OptionalLong.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                false);
    }

    static HitRow of(LineHit hit, Supplier<String> text) {
        return new HitRow(
                text,
                OptionalLong.of(hit.frame()),
                Optional.of(hit.point().place()),
                Optional.of(hit),
                List.of(),
                Optional.empty(),
                false);
    }

    HitRow at(long otherFrame, Optional<SourceLine> otherPlace) {
        return new HitRow(text, OptionalLong.of(otherFrame), otherPlace, hit, field, children, open);
    }

    HitRow withField(List<String> steps) {
        return new HitRow(text, frame, place, hit, steps, children, open);
    }

    HitRow withChildren(boolean unfolded, Supplier<List<HitRow>> rows) {
        return new HitRow(text, frame, place, hit, field, Optional.of(rows), unfolded);
    }

    List<HitRow> rows() {
        return children.map(Supplier::get).orElse(List.of());
    }

    @Override
    public String toString() {
        return text.get();
    }
}
