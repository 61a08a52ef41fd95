package dev.fermata.runtime.world;

/** A change of one entity's transform, as the journal delivers it. It is valid only during that call. */
public final class Move {
    static final int FIELD_COUNT = 5;

    private final MoveLane lane;
    int position;

    Move(MoveLane lane) {
        this.lane = lane;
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
