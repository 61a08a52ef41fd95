package dev.fermata.runtime.script.routine;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.heap.WaitSite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The places at which one build's methods can wait. */
public final class WaitSites {
    private final Map<String, WaitSite> byKey = new HashMap<>();

    public static String key(String method, int index) {
        return method + "@" + index;
    }

    public void add(WaitSite site) {
        byKey.put(key(site.method(), site.index()), site);
    }

    WaitSite get(String key) {
        return requireNonNull(byKey.get(key));
    }

    /**
     * Fits frames that other code has saved to this code, by the names of their variables. Empty if a method's waits no
     * longer line up, or it needs a variable that wasn't saved.
     */
    Optional<List<@Nullable Object>> fit(List<@Nullable Object> stack) {
        List<@Nullable Object> fitted = new ArrayList<>();
        for (int i = 0; i < stack.size(); i++) {
            if (stack.get(i) instanceof WaitSite saved) {
                WaitSite site = byKey.get(key(saved.method(), saved.index()));
                if (site == null
                        || !site.calls().equals(saved.calls())
                        || !saved.variables().containsAll(site.variables())) {
                    return Optional.empty();
                }
                fitted.add(site);
                for (WaitSite.Variable variable : site.variables()) {
                    fitted.add(stack.get(i + 1 + saved.variables().indexOf(variable)));
                }
            }
        }
        return Optional.of(fitted);
    }
}
