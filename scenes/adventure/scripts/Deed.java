/** What the player has achieved, in the order of the story. */
public enum Deed {
    MET_OWL,
    FOUND_KEY,
    OPENED_GATE,
    LIT_FLAME
}
