package dev.fermata.runtime.script;

import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScratchGame;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.heap.Findings;
import dev.fermata.runtime.script.heap.LiveHeap;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.script.reload.Migration;
import dev.fermata.runtime.script.weave.Successors;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapHeader;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapPaths;
import dev.fermata.runtime.world.heap.Roots;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the world's heap and the running code together: it migrates, restores and captures, and says what it finds. */
final class ScriptHeap {
    private final World world;
    private final Heap heap;
    private final ScriptEnvironment game;
    private ScriptClasses classes;
    private LiveHeap live;

    /** What is still to be given to the live objects, from the code before a reload or from the game that was copied. */
    private @Nullable Transients arriving;

    /** It differs whenever live objects may have been made or dropped. */
    private long revision;

    private Runnable afterMigration = () -> {};

    ScriptHeap(World world, ScriptClasses classes, ScriptEnvironment game) {
        this.world = world;
        this.game = game;
        this.classes = classes;
        heap = world.heap();
        live = classes.newLiveHeap(heap, game::objectFor);
    }

    ScriptClasses classes() {
        return classes;
    }

    LiveHeap live() {
        return live;
    }

    int writerNumber(String name) {
        return heap.writerNumber(name);
    }

    long revision() {
        return revision;
    }

    long frame() {
        return world.global(Clock.TYPE).frame();
    }

    void afterMigration(Runnable action) {
        afterMigration = action;
    }

    /** False in a frame from before a reload, until the game goes on from there. */
    boolean fitsCode() {
        return heap.header().code() == classes.build();
    }

    boolean isPrepared() {
        return fitsCode() && !heap.hasOutdated() && arriving == null;
    }

    void reload(ScriptClasses reloaded) {
        arriving = live.transients();

        classes = reloaded;
        live = reloaded.newLiveHeap(heap, game::objectFor);
        revision++;
        if (heap.header().code() != null) {
            prepare();
            heap.uncounted(this::capture);
        }
    }

    void adopt(Transients transients) {
        arriving = transients;
    }

    /** Makes the live objects as the heap says. Call this before any script runs. */
    void prepare() {
        boolean migrates = !fitsCode() && heap.header().code() != null;
        if (!fitsCode()) {
            migrate();
        }
        revision += live.sync(frame()) ? 1 : 0;
        if (arriving != null) {
            live.adopt(arriving);
            arriving = null;
        }
        if (migrates) {
            afterMigration.run();
        }
    }

    /** Copies what the scripts have changed into the heap. */
    void capture() {
        live.capture(
                        frame(),
                        number -> new HeapPaths(heap)
                                .to(number)
                                .map(this::describe)
                                .orElse(""))
                .ifPresent(text -> game.report(Message.error(text)));
        List<Findings.Finding> findings = live.findings().take();
        if (!findings.isEmpty()) {
            HeapPaths paths = new HeapPaths(heap);
            findings.forEach(finding -> report(finding, paths));
        }
        heap.endRun();
    }

    private void report(Findings.Finding finding, HeapPaths paths) {
        HeapObject holder = heap.find(finding.holder());
        if (holder == null) {
            return;
        }
        Optional<String> step =
                finding.index() == Findings.WHOLE ? Optional.empty() : paths.stepAt(holder, finding.index());
        paths.to(holder.id().number())
                .ifPresent(route -> game.report(classes.locate(
                        Message.warning(describe(route.then(step)) + " " + finding.problem()),
                        holder.type().name(),
                        step.orElse(""))));
    }

    private void migrate() {
        if (heap.header().code() instanceof ScriptBuild old) {
            try (ScratchGame before = classes.scratchOf(old);
                    ScratchGame after = classes.scratchOf(classes.build())) {
                Successors renamed =
                        new Successors(old.woven().names(), classes.layouts().names());
                Migration migration = new Migration(heap, classes.layouts(), renamed, before, after);
                heap.writeAs(heap.writerNumber(ScriptSystem.RELOAD));
                arriving = migration.run(arriving != null ? arriving : live.transients(), this::authoredFields);
                migration
                        .losses()
                        .forEach(loss -> game.report(
                                classes.locate(Message.warning(loss.text()), loss.className(), loss.field())));
            }
        }
        heap.setHeader(new HeapHeader(classes.build(), heap.header().sweepBytes()));
    }

    private Set<String> authoredFields(String root) {
        Roots.ScriptName name = Roots.scriptOf(root).orElseThrow();
        return Optional.ofNullable(world.find(name.entity()))
                .flatMap(node -> node.scripts().find(name.key()))
                .map(entry -> Set.copyOf(entry.fields().names()))
                .orElse(Set.of());
    }

    private String describe(HeapPaths.Route route) {
        return route.describe(
                id -> Optional.ofNullable(world.find(id)).map(EntityNode::label).orElse("@" + id));
    }
}
