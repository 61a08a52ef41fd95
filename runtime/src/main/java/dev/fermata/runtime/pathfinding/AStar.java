package dev.fermata.runtime.pathfinding;

import dev.fermata.api.Cell;
import dev.fermata.api.pathfinding.PathGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The A* search. It reuses its arrays, and resets only the rows that the last search has touched. */
final class AStar {
    // The lengths of steps. The dearest step, with what it adds to the estimate, must stay within the queue's span.
    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;

    // Each of the last four directions lies between the one four before it and that one's successor.
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};

    /** A way that costs more isn't followed, so no sum overflows. That is over 150,000 steps at the highest cost. */
    private static final int UNSEEN = 1 << 30;

    private static final int DONE = -1;

    private final BucketQueue queue = new BucketQueue();

    /** For each cell, the cost of the best way to it so far. */
    private int[] spent = {};

    /** For each cell, the direction of that way's last step. */
    private byte[] arrivals = {};

    // The part of the arrays that the last search may have written to.
    private int firstTouched;
    private int endTouched;

    /** Returns the cells after the start, up to the goal. The start may be blocked. */
    Optional<List<Cell>> find(CostField field, PathGrid.Diagonals diagonals, Cell from, Cell to) {
        int start = field.indexOf(from.column(), from.row());
        int goal = field.indexOf(to.column(), to.row());
        if (field.costs[goal] == CellCosts.BLOCKED) {
            return Optional.empty();
        }
        queue.clear();
        Arrays.fill(spent, firstTouched, endTouched, UNSEEN);
        if (spent.length < field.costs.length) {
            int[] unseen = new int[field.costs.length];
            Arrays.fill(unseen, UNSEEN);
            arrivals = new byte[unseen.length];
            spent = unseen;
        }
        return search(field, directionsByOpenSides(field.lattice, diagonals), start, goal)
                ? Optional.of(trace(field, start, goal))
                : Optional.empty();
    }

    private boolean search(CostField field, int[] directions, int start, int goal) {
        short[] costs = field.costs;
        int width = field.width;
        int lowestCost = field.lowestCost();
        int goalX = goal % width;
        int goalY = goal / width;
        boolean hexagonal = field.lattice.isHexagonal();
        int diagonal = hexagonal ? STRAIGHT : directions[0xf] == 0xf ? 2 * STRAIGHT : DIAGONAL;
        firstTouched = start;
        endTouched = start + 1;
        queue.add(start, 0);
        spent[start] = 0;
        while (!queue.isEmpty()) {
            int cell = queue.take();
            int here = spent[cell];
            if (cell == goal) {
                return true;
            }
            if (here == DONE) {
                continue;
            }
            firstTouched = Math.min(firstTouched, cell - width - 1);
            endTouched = Math.max(endTouched, cell + width + 2);
            spent[cell] = DONE;
            int y = cell / width;
            int dx = goalX - (cell - y * width);
            int dy = goalY - y;
            int left = distance(dx, dy, hexagonal, diagonal);
            int sides = isOpen(costs[cell + 1])
                    | (isOpen(costs[cell + width]) << 1)
                    | (isOpen(costs[cell - 1]) << 2)
                    | (isOpen(costs[cell - width]) << 3);
            // Testing all neighbours without a branch is faster, since no processor can predict a map.
            int better = isBetter(costs, cell + 1, here, STRAIGHT)
                    | (isBetter(costs, cell + width, here, STRAIGHT) << 1)
                    | (isBetter(costs, cell - 1, here, STRAIGHT) << 2)
                    | (isBetter(costs, cell - width, here, STRAIGHT) << 3)
                    | (isBetter(costs, cell + width + 1, here, diagonal) << 4)
                    | (isBetter(costs, cell + width - 1, here, diagonal) << 5)
                    | (isBetter(costs, cell - width - 1, here, diagonal) << 6)
                    | (isBetter(costs, cell - width + 1, here, diagonal) << 7);
            for (int open = directions[sides] & better; open != 0; open &= open - 1) {
                int direction = Integer.numberOfTrailingZeros(open);
                int neighbour = cell + DX[direction] + DY[direction] * width;
                int step = costs[neighbour] * (STRAIGHT + (direction >> 2) * (diagonal - STRAIGHT));
                int nearer = left - distance(dx - DX[direction], dy - DY[direction], hexagonal, diagonal);
                queue.add(neighbour, step - nearer * lowestCost);
                spent[neighbour] = here + step;
                arrivals[neighbour] = (byte) direction;
            }
        }
        return false;
    }

    /** 1 if the cell is open and a step of this length is the best way to it so far, and else 0. */
    private int isBetter(short[] costs, int cell, int spentBefore, int length) {
        int cost = costs[cell];
        return (-cost & (spentBefore + cost * length - spent[cell])) >>> 31;
    }

    private static int isOpen(int cost) {
        return -cost >>> 31;
    }

    /** The length of the shortest path over open ground. */
    private static int distance(int dx, int dy, boolean hexagonal, int diagonal) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return hexagonal
                ? STRAIGHT * ((across + down + Math.abs(dx + dy)) / 2)
                : STRAIGHT * (across + down) - (2 * STRAIGHT - diagonal) * Math.min(across, down);
    }

    /** For each set of a cell's open sides, the directions in which it may be left. Both have a bit for each direction. */
    private static int[] directionsByOpenSides(Lattice lattice, PathGrid.Diagonals diagonals) {
        int[] table = new int[16];
        Arrays.setAll(table, sides -> {
            int successors = (sides >> 1) | ((sides & 1) << 3);
            int corners = switch (diagonals) {
                case NEVER -> 0;
                case AROUND_CORNERS -> sides & successors;
                case PAST_CORNERS -> sides | successors;
            };
            return sides | ((lattice.isHexagonal() ? 0b1010 : corners) << 4);
        });
        return table;
    }

    private List<Cell> trace(CostField field, int start, int goal) {
        List<Cell> cells = new ArrayList<>();
        for (int cell = goal; cell != start; cell -= DX[arrivals[cell]] + DY[arrivals[cell]] * field.width) {
            cells.add(field.cellAt(cell));
        }
        Collections.reverse(cells);
        return List.copyOf(cells);
    }
}
