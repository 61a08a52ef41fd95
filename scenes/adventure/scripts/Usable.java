import dev.fermata.api.Entity;

/** Something that the hero can talk to, read or open. */
public interface Usable {
    /** Every script has this method already. */
    Entity entity();

    /** Runs as a routine, so it may wait. The hero stands still and is safe until it returns. */
    void use();

    default boolean canBeUsed() {
        return true;
    }
}
