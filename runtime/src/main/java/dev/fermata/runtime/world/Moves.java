package dev.fermata.runtime.world;

/**
 * A cursor over changes of transforms, as the journal delivers them. It is valid only during that call. A listener that
 * loops over many costs far less than a call for each.
 */
public final class Moves {
    static final int FIELD_COUNT = 5;

    private final MoveLane lane;
    private int position;

    /** The position of the first move that hasn't been visited. */
    int unread;

    int end;

    Moves(MoveLane lane) {
        this.lane = lane;
        unread = lane.size();
    }

    /** Goes to the next move, which the other methods then describe. Returns false if there is none. */
    public boolean next() {
        if (unread >= end) {
            return false;
        }
        position = unread;
        unread = lane.next(position);
        return true;
    }

    /** The same as the node's own {@link EntityNode#number}, without a visit to the node. */
    public int number() {
        return lane.number(position);
    }

    public EntityNode node() {
        return lane.node(position);
    }

    public Writer writer() {
        return lane.writer(position);
    }

    /** A bit for each field that has changed, in the order of the transform's fields. */
    public int fields() {
        return lane.fields(position);
    }

    /** The old bits of a changed field. The index counts only those that have changed. */
    public long before(int index) {
        return lane.word(position + 1 + 2 * index);
    }

    /** The new bits, as for {@link #before}. */
    public long after(int index) {
        return lane.word(position + 2 + 2 * index);
    }
}
