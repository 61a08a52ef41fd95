import java.util.*;

/** The collections and maps of a random graph, with their views and iterators. */
final class Containers {
    private static final Comparator<Object> BY_TEXT = Comparator.comparing(Object::toString);

    /** A value's text, without the address that a part's would have. */
    static Object shown(Object value) {
        return value instanceof Parts.Part && !(value instanceof Parts.Node) ? "part" : value;
    }

    abstract static class Container implements Parts.Part {
        /** Whether Java defines the order. */
        final boolean ordered;
        /** Whether Java defines what an iterator does once its container has changed. */
        final boolean failsFast;
        /** A view of it. */
        Object view;

        Container(boolean ordered, boolean failsFast) {
            this.ordered = ordered;
            this.failsFast = failsFast;
        }

        abstract void addKey(Object key);
    }

    static class Items extends Container {
        final Collection<Object> items;
        final boolean keyed;
        Iterator<Object> cursor;

        Items(Collection<Object> items, boolean keyed, boolean ordered, boolean failsFast) {
            super(ordered, failsFast);
            this.items = items;
            this.keyed = keyed;
        }

        void addKey(Object key) {
            if (!(items instanceof List) || failsFast) {
                items.add(key);
            }
        }

        public List<Object> children() {
            List<Object> all = new ArrayList<>(Arrays.asList(items.toArray()));
            if (!ordered) {
                all.sort(BY_TEXT);
            }
            all.add(view);
            return all;
        }

        public Object state(Graph graph) {
            graph.open = 31 * graph.open + (ordered ? 0 : items.toString().hashCode());
            return "";
        }

        public Object change(Graph graph) {
            return switch (graph.below(12)) {
                case 0, 1, 2 -> items.add(keyed ? graph.key() : graph.value());
                case 3 -> items.remove(graph.key());
                case 4 -> items.contains(graph.key());
                case 5 -> rearrange(graph);
                case 6 -> (view = view(graph)) != null;
                default -> iterate(graph);
            };
        }

        private Object rearrange(Graph graph) {
            if (items instanceof List<Object> list && !list.isEmpty()) {
                Collections.swap(list, 0, graph.below(list.size()));
                return shown(graph.below(3) == 0 ? list.remove(0) : list.set(0, graph.value()));
            }
            return shown(
                    items instanceof Queue<Object> queue
                            ? queue.poll()
                            : items instanceof NavigableSet<Object> set ? set.pollLast() : null);
        }

        private Items view(Graph graph) {
            Collection<Object> seen = items instanceof NavigableSet<Object> set
                    ? graph.random.nextBoolean() ? set.descendingSet() : set.headSet(graph.key(), true)
                    : graph.random.nextBoolean()
                            ? Collections.unmodifiableCollection(items)
                            : items instanceof List<Object> list
                                    ? Collections.synchronizedList(list)
                                    : Collections.synchronizedCollection(items);
            return new Items(seen, keyed, ordered, failsFast);
        }

        private Object iterate(Graph graph) {
            int choice = graph.below(8);
            if (cursor == null || choice == 0) {
                cursor = items instanceof List<Object> list ? list.listIterator() : items.iterator();
                return "";
            }
            if (!failsFast) {
                try {
                    graph.open = 31 * graph.open + (cursor.hasNext() ? "" + shown(cursor.next()) : "").hashCode();
                } catch (ConcurrentModificationException changed) {
                    graph.open++;
                }
                return "";
            }
            if (choice == 1) {
                cursor.remove();
                return "";
            }
            if (choice == 2 && cursor instanceof ListIterator<Object> both) {
                both.add(graph.key());
            }
            if (choice == 3 && cursor instanceof ListIterator<Object> both && both.hasPrevious()) {
                return shown(both.previous());
            }
            return cursor.hasNext() ? shown(cursor.next()) : "end";
        }
    }

    static class Table extends Container {
        final Map<Object, Object> map;

        Table(Map<Object, Object> map, boolean ordered, boolean failsFast) {
            super(ordered, failsFast);
            this.map = map;
        }

        void addKey(Object key) {
            map.put(key, key);
        }

        public List<Object> children() {
            List<List<Object>> pairs = new ArrayList<>();
            map.forEach((key, value) -> pairs.add(List.of(key, value)));
            if (!ordered) {
                pairs.sort(Comparator.comparing(pair -> pair.get(0), BY_TEXT));
            }
            List<Object> all = new ArrayList<>(Arrays.asList(view));
            pairs.forEach(all::addAll);
            return all;
        }

        public Object state(Graph graph) {
            graph.open = 31 * graph.open + map.keySet().toString().hashCode();
            return "";
        }

        public Object change(Graph graph) {
            Object key = graph.key();
            return shown(
                    switch (graph.below(9)) {
                        case 0, 1 -> map.put(key, graph.value());
                        case 2 -> map.remove(key);
                        case 3 -> map.get(key);
                        case 4 -> map.merge(key, graph.value(), (old, fresh) -> old instanceof Integer ? null : fresh);
                        case 5 ->
                            map.keySet()
                                    .removeIf(each -> each.toString().length()
                                            == key.toString().length());
                        case 6 ->
                            ordered && !map.isEmpty()
                                    ? map.entrySet().iterator().next().setValue(key)
                                    : null;
                        default -> (view = view(graph, key)) != null;
                    });
        }

        private Container view(Graph graph, Object key) {
            return switch (graph.below(4)) {
                case 0 -> new Table(Collections.unmodifiableMap(map), ordered, failsFast);
                case 1 ->
                    map instanceof NavigableMap<Object, Object> sorted
                            ? new Table(sorted.descendingMap().tailMap(key, true), true, failsFast)
                            : null;
                case 2 -> ordered ? new Items(map.values(), false, true, failsFast) : null;
                default -> new Items(map.keySet(), true, ordered, failsFast);
            };
        }
    }
}
