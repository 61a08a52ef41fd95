package dev.fermata.editor.model;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** The project's assets, listed in the background. */
public final class AssetIndex {
    private record Listing(List<Asset> assets, List<Message> problems) {}

    private final Project project;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private final BackgroundJob<Listing> job;
    private Listing listing = new Listing(List.of(), List.of());

    private boolean rescanDue = true;

    public AssetIndex(Project project, Executor background, Reporter reporter) {
        this.project = project;
        this.reporter = reporter;

        job = new BackgroundJob<>(background);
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
        if (rescanDue && !job.isPending()) {
            rescanDue = false;

            job.start(() -> {
                List<Message> problems = new ArrayList<>();
                return new Listing(Asset.allOf(project, problems::add), problems);
            });
        }
        job.poll().ifPresent(next -> {
            next.problems().stream()
                    .filter(problem -> !listing.problems().contains(problem))
                    .forEach(reporter::report);
            if (!next.equals(listing)) {
                listing = next;
                changed.emit();
            }
        });
    }
}
