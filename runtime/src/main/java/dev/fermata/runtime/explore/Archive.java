package dev.fermata.runtime.explore;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Keeps the best node of each cell, and picks cells that have seldom been visited. */
final class Archive {
    private static final class Cell {
        Node node;
        int visits;

        /** Its index among the cells with as many visits. */
        int index;

        Cell(Node node) {
            this.node = node;
        }
    }

    private final ToLongFunction<Node> keyOf;
    private final ToIntFunction<Node> gainsOf;
    private final Map<Long, Cell> cells = new HashMap<>();
    private final List<Cell> byAge = new ArrayList<>();
    private final NavigableMap<Integer, List<Cell>> byVisits = new TreeMap<>();
    private int picks;

    /** Of two nodes with one key, it keeps the one with more gains, and then the one that takes less effort. */
    Archive(ToLongFunction<Node> keyOf, ToIntFunction<Node> gainsOf) {
        this.keyOf = keyOf;
        this.gainsOf = gainsOf;
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    /**
     * Files a node, and says whether its cell is new.
     *
     * @param seen the cells that this rollout has visited so far, each of which counts once
     */
    boolean offer(Node node, Set<Object> seen) {
        long key = keyOf.applyAsLong(node);
        Cell cell = cells.get(key);
        if (cell == null) {
            seen.add(add(key, node, 0));
            return true;
        }
        int gain = gainsOf.applyAsInt(node) - gainsOf.applyAsInt(cell.node);
        if (gain > 0 || (gain == 0 && node.effort() < cell.node.effort())) {
            cell.node = node;
        }
        if (gain > 0) {
            setVisits(cell, 0);
        } else if (seen.add(cell) && gain == 0) {
            setVisits(cell, cell.visits + 1);
        }
        return false;
    }

    /** How many nodes have been picked from it. */
    int picks() {
        return picks;
    }

    /** Picks a cell with a weight of 1/(visits+1)². */
    Optional<Node> pickSeldomVisited(RandomGenerator random) {
        return pickRich(random, 1);
    }

    /** Draws some seldom visited cells, and picks the one with the most gains. */
    Optional<Node> pickRich(RandomGenerator random, int draws) {
        return Stream.generate(() -> draw(random))
                .limit(isEmpty() ? 0 : draws)
                .max(Comparator.comparingInt(cell -> gainsOf.applyAsInt(cell.node)))
                .map(this::pick);
    }

    /** Picks a cell, and far more often a new one than an old one. Of a hundred, the newest five get half the picks. */
    Optional<Node> pickRecent(RandomGenerator random) {
        if (isEmpty()) {
            return Optional.empty();
        }
        int age = (int) StrictMath.pow(byAge.size() + 1, StrictMath.pow(random.nextDouble(), 1.5));
        return Optional.of(pick(byAge.get(Math.max(0, byAge.size() - age))));
    }

    private Node pick(Cell cell) {
        picks++;
        setVisits(cell, cell.visits + 1);
        return cell.node;
    }

    private Cell draw(RandomGenerator random) {
        double left = random.nextDouble()
                * byVisits.keySet().stream().mapToDouble(this::weightOfAll).reduce(0, Double::sum);
        int visits = byVisits.lastKey();
        for (int each : byVisits.keySet()) {
            left -= weightOfAll(each);
            if (left < 0) {
                visits = each;
                break;
            }
        }
        List<Cell> alike = requireNonNull(byVisits.get(visits));
        return alike.get(random.nextInt(alike.size()));
    }

    /** Files all nodes anew, after their keys have changed. */
    void refile() {
        List<Cell> old = List.copyOf(byAge);
        byAge.clear();
        cells.clear();
        byVisits.clear();
        for (Cell cell : old) {
            long key = keyOf.applyAsLong(cell.node);
            Cell same = cells.get(key);
            if (same == null) {
                add(key, cell.node, cell.visits);
            } else {
                same.node = cell.node.effort() < same.node.effort() ? cell.node : same.node;
                setVisits(same, same.visits + cell.visits);
            }
        }
    }

    private double weightOfAll(int visits) {
        return requireNonNull(byVisits.get(visits)).size() / ((visits + 1.0) * (visits + 1.0));
    }

    private Cell add(long key, Node node, int visits) {
        Cell cell = new Cell(node);
        cells.put(key, cell);
        byAge.add(cell);
        list(cell, visits);
        return cell;
    }

    private void setVisits(Cell cell, int visits) {
        List<Cell> alike = requireNonNull(byVisits.get(cell.visits));
        Cell last = alike.remove(alike.size() - 1);
        if (last != cell) {
            alike.set(cell.index, last);
            last.index = cell.index;
        }
        if (alike.isEmpty()) {
            byVisits.remove(cell.visits);
        }
        list(cell, visits);
    }

    private void list(Cell cell, int visits) {
        List<Cell> alike = byVisits.computeIfAbsent(visits, unused -> new ArrayList<>());
        cell.visits = visits;
        cell.index = alike.size();
        alike.add(cell);
    }
}
