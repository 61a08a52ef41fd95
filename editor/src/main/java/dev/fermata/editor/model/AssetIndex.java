package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The project's assets, listed in the background. */
public final class AssetIndex {
    private record Listing(List<Asset> assets, List<Message> problems) {}

    private final Project project;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private final Executor background;
    private Listing listing = new Listing(List.of(), List.of());
    private @Nullable CompletableFuture<Listing> pending;
    private boolean rescanDue = true;

    public AssetIndex(Project project, Executor background, Reporter reporter) {
        this.project = project;
        this.reporter = reporter;

        this.background = background;
    }

    /** Emitted when {@link #all} has changed. */
    public Trigger changed() {
        return changed;
    }

    public List<Asset> all() {
        return listing.assets();
    }

    /** Lists the project again, starting in the next pulse. */
    public void rescan() {
        rescanDue = true;
    }

    /** Starts a listing that is due, and takes over one that has finished. */
    public void pulse() {
        if (rescanDue && pending == null) {
            rescanDue = false;

            pending = CompletableFuture.supplyAsync(
                    () -> {
                        List<Message> problems = new ArrayList<>();
                        return new Listing(Asset.allOf(project, problems::add), problems);
                    },
                    background);
        }
        CompletableFuture<Listing> finished = pending;
        if (finished != null && finished.isDone()) {
            pending = null;
            Listing next = finished.join();
            next.problems().stream()
                    .filter(problem -> !listing.problems().contains(problem))
                    .forEach(reporter::report);
            if (!next.equals(listing)) {
                listing = next;
                changed.emit();
            }
        }
    }
}
