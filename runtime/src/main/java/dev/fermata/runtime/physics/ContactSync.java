package dev.fermata.runtime.physics;

import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.dyn4j.collision.manifold.IndexedManifoldPointId;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Vector2;

/**
 * Copies the solver's contacts to the world's {@link Contacts} and back, and decides which pairs pass through a one-way
 * collider.
 */
final class ContactSync {
    /** The array's first word is the step's length. Each pair follows, with its words at these offsets. */
    private static final int FIRST = 0;

    private static final int SECOND = 1;
    private static final int FLAGS = 2;

    /** A hash of the contact's geometry. If that changes between two steps, something was moved, and both wake. */
    private static final int GEOMETRY = 3;

    /** The normal and the tangent impulse of each of at most two points. */
    private static final int IMPULSES = 4;

    private static final int WORDS = 8;

    /** Searching this many pairs is quicker than building their index. */
    private static final int FEW_PAIRS = 32;

    private static final long PASSING = 1;
    private static final long FIRST_STANDS = 2;
    private static final long SECOND_STANDS = 4;

    /** The flags' word holds each point's identity too, in this many bits after the first byte. */
    private static final int POINT_BITS = 26;

    /** The cosine of the steepest slope that can be stood on, or landed on through a one-way: 50 degrees. */
    static final double STEEPEST = 0.64;

    /**
     * A body passes through a one-way collider if it is deeper in it than this many metres plus its fall in the step.
     */
    private static final double ONE_WAY_DEPTH = 2 / Metres.PIXELS;

    private final World world;
    private final Solver solver;
    private long[] indexed = {};
    private Map<Long, Integer> index = Map.of();

    ContactSync(World world, Solver solver) {
        this.world = world;
        this.solver = solver;
    }

    /** Whether the entity rested on something at the end of the last step. */
    static boolean stands(World world, String id) {
        long[] words = world.global(Contacts.TYPE).words();
        long key = Piece.bodyKey(Hashes.of(id));
        for (int at = 1; at < words.length; at += WORDS) {
            if ((Piece.bodyKey(words[at + FIRST]) == key && (words[at + FLAGS] & FIRST_STANDS) != 0)
                    || (Piece.bodyKey(words[at + SECOND]) == key && (words[at + FLAGS] & SECOND_STANDS) != 0)) {
                return true;
            }
        }
        return false;
    }

    static Set<List<String>> pairsIn(long[] words, LongFunction<String> names) {
        Set<List<String>> pairs = new LinkedHashSet<>();
        for (int at = 1; at < words.length; at += WORDS) {
            if ((words[at + FLAGS] & PASSING) == 0) {
                pairs.add(List.of(
                        names.apply(Piece.bodyKey(words[at + FIRST])), names.apply(Piece.bodyKey(words[at + SECOND]))));
            }
        }
        return pairs;
    }

    /** What to multiply saved impulses by for a step of this length. */
    double impulseScale(double seconds) {
        long[] words = saved();
        return words.length == 0 ? 1 : seconds / Double.longBitsToDouble(words[0]);
    }

    /**
     * Whether this pair passes through each other because one is one-way. That is decided at first touch, and holds
     * until they part.
     */
    boolean isPassing(ContactPair pair) {
        boolean first = pair.first.collider.oneWay();
        if ((!first && !pair.second.collider.oneWay())
                || pair.first.collider.sensor()
                || pair.second.collider.sensor()) {
            return false;
        }
        Piece platform = first ? pair.first : pair.second;
        Piece other = first ? pair.second : pair.first;
        Vector2 up = platform.up();
        // dyn4j's normal points from the second body to the first.
        boolean onTop = pair.manifold.getNormal().dot(up) * (first ? -1 : 1) > STEEPEST;
        int at = find(pair);
        if (!onTop || at >= 0) {
            return !onTop || (saved()[at + FLAGS] & PASSING) != 0;
        }
        double falling = -other.body
                .getLinearVelocity()
                .difference(platform.body.getLinearVelocity())
                .dot(up);
        return falling < -ONE_WAY_DEPTH
                || pair.penetration.getDepth() > ONE_WAY_DEPTH + 2 * falling / Clock.FRAMES_PER_SECOND;
    }

    /**
     * Restores the stored impulses to the contacts that were just found, and wakes the bodies whose contacts changed.
     */
    void load(double impulseScale) {
        long[] words = saved();
        Set<Long> awoken = new HashSet<>();
        BitSet unchanged = new BitSet();
        for (ContactPair pair : solver.touching()) {
            ContactConstraint<EntityBody> constraint = pair.constraint;
            int at = find(pair);
            enable(pair, isPassing(pair));
            List<? extends SolvedContact> points = constraint.getContacts();
            for (int i = 0; i < points.size(); i++) {
                int slot = at < 0 ? -1 : slotOf(words[at + FLAGS], identity(points.get(i)), i);
                Dyn4jInternals.NORMAL_IMPULSE.set(
                        points.get(i),
                        slot < 0 ? 0 : impulseScale * Double.longBitsToDouble(words[at + IMPULSES + 2 * slot]));
                Dyn4jInternals.TANGENT_IMPULSE.set(
                        points.get(i),
                        slot < 0 ? 0 : impulseScale * Double.longBitsToDouble(words[at + IMPULSES + 2 * slot + 1]));
            }
            if (at >= 0 && words[at + GEOMETRY] == geometry(constraint)) {
                unchanged.set(at);
            } else {
                awoken.addAll(List.of(Piece.bodyKey(pair.first.idHash), Piece.bodyKey(pair.second.idHash)));
            }
        }
        for (int at = 1; at < words.length; at += WORDS) {
            if (!unchanged.get(at)) {
                awoken.addAll(List.of(Piece.bodyKey(words[at + FIRST]), Piece.bodyKey(words[at + SECOND])));
            }
        }
        solver.movable().stream()
                .filter(body -> body.isAtRest() && awoken.contains(Piece.bodyKey(body.idHash)))
                .forEach(body -> body.setAtRest(false));
    }

    /** Finds the contacts after a step of this length, and stores them in the world. */
    void store(double seconds) {
        Vector2 down =
                solver.gravity().isZero() ? new Vector2(0, 1) : solver.gravity().getNormalized();
        solver.findContacts();
        List<ContactPair> touching = solver.touching();
        long[] words = new long[1 + WORDS * touching.size()];
        words[0] = Double.doubleToLongBits(seconds);
        for (int i = 0; i < touching.size(); i++) {
            encode(touching.get(i), down, words, 1 + WORDS * i);
        }
        world.setGlobal(Contacts.TYPE, new Contacts(words));
    }

    private void encode(ContactPair pair, Vector2 down, long[] words, int at) {
        ContactConstraint<EntityBody> constraint = pair.constraint;
        boolean passing = isPassing(pair);
        enable(pair, passing);
        double slope =
                passing || constraint.isSensor() ? 0 : constraint.getNormal().dot(down);
        words[at + FIRST] = pair.first.idHash;
        words[at + SECOND] = pair.second.idHash;
        words[at + FLAGS] =
                (passing ? PASSING : 0) | (slope < -STEEPEST ? FIRST_STANDS : slope > STEEPEST ? SECOND_STANDS : 0);
        words[at + GEOMETRY] = geometry(constraint);
        List<? extends SolvedContact> points = constraint.getContacts();
        for (int i = 0; i < points.size(); i++) {
            words[at + FLAGS] |= identity(points.get(i)) << (Byte.SIZE + POINT_BITS * i);
            words[at + IMPULSES + 2 * i] = Double.doubleToLongBits(points.get(i).getNormalImpulse());
            words[at + IMPULSES + 2 * i + 1] =
                    Double.doubleToLongBits(points.get(i).getTangentialImpulse());
        }
    }

    /** Between two bodies that nothing can move there is nothing to solve, and dyn4j would divide by zero. */
    private static void enable(ContactPair pair, boolean passing) {
        pair.constraint.setEnabled(!passing && (pair.first.body.isDynamic() || pair.second.body.isDynamic()));
    }

    /**
     * Returns the index of the stored point with this identity, trying the point's own index first, or -1 if there is
     * none.
     */
    private static int slotOf(long flags, long identity, int own) {
        for (int slot : new int[] {own, 1 - own}) {
            if (((flags >>> (Byte.SIZE + POINT_BITS * slot)) & ((1L << POINT_BITS) - 1)) == identity) {
                return slot;
            }
        }
        return -1;
    }

    /**
     * Identifies a contact point by its edges and vertex. The result is never 0, and is 1 for a round shape's only
     * point.
     */
    private static long identity(SolvedContact point) {
        if (!(point.getId() instanceof IndexedManifoldPointId id)) {
            return 1;
        }
        return 2
                | (id.isFlipped() ? 1 : 0)
                | ((id.getReferenceEdgeIndex() & 0xffL) << 2)
                | ((id.getIncidentEdgeIndex() & 0xffL) << 10)
                | ((id.getIncidentVertexIndex() & 0xffL) << 18);
    }

    private static long geometry(ContactConstraint<EntityBody> constraint) {
        long hash = Double.doubleToLongBits(constraint.getFriction() + (constraint.isSensor() ? -1 : 1));
        for (SolvedContact point : constraint.getContacts()) {
            hash = Hashes.mix(hash + Double.doubleToLongBits(point.getDepth() + point.getPoint().x + 0.0));
        }
        return hash;
    }

    /** Returns the offset of the pair's stored words, or -1 if it didn't touch. */
    private int find(ContactPair pair) {
        long[] words = saved();
        if (words.length <= WORDS * FEW_PAIRS) {
            for (int at = 1; at < words.length; at += WORDS) {
                if (words[at + FIRST] == pair.first.idHash && words[at + SECOND] == pair.second.idHash) {
                    return at;
                }
            }
            return -1;
        }
        if (words != indexed) {
            indexed = words;
            index = new HashMap<>();
            for (int at = 1; at < words.length; at += WORDS) {
                index.put(Hashes.of(words[at + FIRST], words[at + SECOND]), at);
            }
        }
        return index.getOrDefault(Hashes.of(pair.first.idHash, pair.second.idHash), -1);
    }

    private long[] saved() {
        return world.global(Contacts.TYPE).words();
    }
}
