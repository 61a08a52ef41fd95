package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.LineCounts;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.LineSurvey;
import dev.fermata.runtime.debug.PastHits;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds what lines did in a play's recorded frames, by running those again on a copy in the background. */
public final class PastLines {
    private static final String LABEL = "Running the take again";

    /** What a survey was started for. A cancelled one isn't started again until this differs. */
    private record Request(List<Pausepoint.AtLine> points, Optional<Path> counted, long last) {}

    private final Play play;
    private final CopyWorker worker;
    private final BackgroundTasks asked;
    private final BackgroundTasks following;
    private final BackgroundTasks detailing;
    private final Trigger changed;
    private final Consumer<Message> out;
    private @Nullable LineSurvey survey;
    private @Nullable Request requested;

    /** The hits of one frame that is beyond those which the survey lists. */
    private @Nullable LineSurvey detail;

    private long detailedFrame = -1;

    PastLines(Play play, CopyWorker worker, BackgroundTasks tasks, Trigger changed, Consumer<Message> out) {
        this.play = play;
        this.worker = worker;
        this.changed = changed;
        this.out = out;
        asked = tasks.newGroup();
        following = tasks.newUnawaitedGroup();
        detailing = tasks.newUnawaitedGroup();
        following.changed().connect(changed::emit);
        play.history().framesReplaced().connect(this::forgetFrom);
    }

    /** What is known so far. It may end before the last frame. */
    public Optional<LineSurvey> survey() {
        return Optional.ofNullable(survey);
    }

    /** A pausepoint's hits in one frame, as far as their values are known. */
    public List<LineHit> hitsIn(Pausepoint.AtLine point, long frame) {
        return survey().flatMap(known -> Optional.ofNullable(detail)
                        .filter(unused -> frame == detailedFrame)
                        .flatMap(each -> each.hitsOf(point))
                        .or(() -> known.hitsOf(point)))
                .map(hits -> hits.listedIn(frame))
                .orElse(List.of());
    }

    private boolean isWorking() {
        return following.label().isPresent();
    }

    /** Whether the last survey was cancelled before it had an answer. */
    public boolean isCancelled() {
        return requested != null && !isWorking();
    }

    /** Lets the next {@link #follow} start what was cancelled. */
    public void retry() {
        requested = null;
    }

    /**
     * Call this on each pulse of a pause, with the pausepoints and the script that show. It surveys the frames that
     * haven't been, or all of them for a new pausepoint or script.
     */
    public void follow(List<Pausepoint.AtLine> points, Optional<Path> shown) {
        play.history().recordEdits();
        ScriptBuild build = play.build();
        Optional<Path> counted = shown.filter(build.files()::containsKey);
        Request request = new Request(points, counted, play.history().last());
        LineSurvey known = survey;
        boolean continues = known != null
                && points.stream().allMatch(point -> known.hitsOf(point).isPresent())
                && (counted.isEmpty() || known.counts().map(LineCounts::file).equals(counted));
        if ((points.isEmpty() && counted.isEmpty()) || (known != null && continues && known.last() == request.last())) {
            rest();
            followPlayhead(points);
        } else if (!request.equals(requested)) {
            requested = request;
            if (known != null && continues) {
                known.retain(points);
                start(known.continuation(), request.last(), known::append);
            } else {
                start(LineSurvey.of(points, counted, build, 0), request.last(), found -> survey = found);
            }
        }
    }

    /** Stops the survey that is under way, as when the game plays on. What is known stays. */
    public void rest() {
        if (requested != null) {
            requested = null;
            following.cancel();
        }
    }

    /** Prints each hit of a line in the take, and then their number. */
    public void tellHits(Pausepoint.AtLine point) {
        play.history().recordEdits();
        LineSurvey empty = LineSurvey.of(List.of(point), Optional.empty(), play.build(), 0);
        asked.startWithProgress(
                LABEL, SurveyRun.of(play, worker, empty, play.history().last())::run, found -> {
                    PastHits hits = found.hitsOf(point).orElseThrow();
                    hits.listed().forEach(hit -> out.accept(describe(hit)));
                    hits.problem().ifPresent(out);
                    found.skipped().forEach(frames -> out.accept(Message.warning(describe(frames))));
                    if (hits.count() > hits.listed().size()) {
                        out.accept(Message.info(
                                "and " + (hits.count() - hits.listed().size()) + " more, up to frame "
                                        + hits.frames().lastKey() + "; a condition narrows them down"));
                    }
                    out.accept(Message.info(hits.count() + " hits"));
                });
    }

    private static String describe(FrameRange skipped) {
        return skipped + " can't be searched: the code or a file has changed since, or some state isn't rewound";
    }

    private static Message describe(LineHit hit) {
        StringBuilder text = new StringBuilder("frame " + hit.frame() + ": " + hit.entityName());
        hit.locals().forEach((name, value) -> text.append(", " + name + " = " + LineHit.show(value)));
        SourceLine place = hit.point().place();
        return Message.info(text.toString())
                .about(hit.entity())
                .withMoment(new Message.Moment(hit.frame(), place.file(), place.line()));
    }

    private void start(LineSurvey empty, long last, Consumer<LineSurvey> keep) {
        following.startWithProgress(LABEL, SurveyRun.of(play, worker, empty, last)::run, found -> {
            requested = null;
            detail = null;
            detailedFrame = -1;
            keep.accept(found);
            changed.emit();
        });
    }

    /** Finds the values of the playhead's hits where the survey has only counted them. */
    private void followPlayhead(List<Pausepoint.AtLine> points) {
        long frame = play.history().playhead();
        boolean unlisted = frame != detailedFrame
                && points.stream()
                        .flatMap(point -> survey().flatMap(known -> known.hitsOf(point)).stream())
                        .anyMatch(hits ->
                                hits.listedIn(frame).size() < hits.frames().getOrDefault(frame, 0));
        if (unlisted) {
            detail = null;
            detailedFrame = frame;
            LineSurvey empty = LineSurvey.of(points, Optional.empty(), play.build(), frame - 1);
            detailing.startWithProgress(LABEL, SurveyRun.of(play, worker, empty, frame)::run, found -> {
                detail = found;
                changed.emit();
            });
        }
    }

    private void forgetFrom(long frame) {
        asked.cancel();
        if (requested != null && frame <= requested.last()) {
            rest();
        }
        if (frame <= detailedFrame) {
            detailing.cancel();
            detail = null;
            detailedFrame = -1;
        }
        if (survey != null && frame <= survey.last()) {
            survey.cutFrom(frame);
            // After a reload, other lines have code.
            survey = frame == 0 ? null : survey;
            changed.emit();
        }
    }
}
