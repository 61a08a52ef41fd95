package dev.fermata.editor.model;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The project's assets, listed in the background. */
public final class AssetIndex {
    private record Listing(List<Asset> assets, List<Message> problems) {}

    private final Workbench bench;
    private final Executor background;
    private Listing listing = new Listing(List.of(), List.of());
    private @Nullable CompletableFuture<Listing> pending;
    private boolean wanted = true;

    AssetIndex(Workbench bench, Executor background) {
        this.bench = bench;
        this.background = background;
    }

    /** The very same list until it changes. */
    public List<Asset> all() {
        return listing.assets();
    }

    /** Has the project listed again. */
    public void rescan() {
        wanted = true;
    }

    void pulse() {
        if (wanted && pending == null) {
            wanted = false;
            Project project = bench.project();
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
                    .forEach(bench.messages()::emit);
            listing = next.equals(listing) ? listing : next;
        }
    }
}
