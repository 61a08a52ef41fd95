package dev.fermata.runtime.interchange.export;

import dev.fermata.runtime.file.Xml;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes a map that has the shape of Tiled's JSON as TMX. */
final class TmxText {
    /** The fields that are elements, in the order in which Tiled writes them. All others are attributes. */
    private static final List<String> ELEMENTS = List.of(
            "tileoffset",
            "properties",
            "image",
            "tilesets",
            "tiles",
            "objectgroup",
            "animation",
            "wangsets",
            "colors",
            "wangtiles",
            "layers",
            "data",
            "chunks",
            "objects",
            "ellipse",
            "point",
            "polygon",
            "polyline",
            "text");

    private static final Map<String, String> ITEM_TAGS = Map.of(
            "tilesets",
            "tileset",
            "tiles",
            "tile",
            "colors",
            "wangcolor",
            "wangtiles",
            "wangtile",
            "objects",
            "object");

    private static final Set<String> LAYER_TAGS = Set.of("layer", "objectgroup", "imagelayer", "group");

    private final StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private int depth;

    private TmxText() {}

    static String of(Fields map) {
        TmxText text = new TmxText();
        text.element("map", map.with("type", null));
        return text.out.toString();
    }

    private void element(String tag, Fields fields) {
        boolean layer = LAYER_TAGS.contains(tag);
        Fields attributes = fields.filter((name, value) -> !ELEMENTS.contains(name)
                && !name.startsWith("image")
                && !(layer && (name.equals("type") || name.equals("x") || name.equals("y")))
                && !(name.equals("visible") && value.equals(Value.of(true)))
                && !(name.equals("rotation") && value.equals(Value.of(0)))
                && !(tag.equals("object") && name.equals("name") && value.equals(Value.of(""))));
        List<String> inner =
                ELEMENTS.stream().filter(name -> fields.get(name) != null).toList();
        if (inner.isEmpty()) {
            empty(tag, attributes);
        } else {
            around(tag, attributes, () -> inner.forEach(name -> member(name, fields)));
        }
    }

    private void member(String name, Fields owner) {
        Value value = owner.getOr(name, Value.NONE);
        Fields csv = Fields.of("encoding", Value.of("csv"));
        switch (name) {
            case "tileoffset", "objectgroup" -> element(name, owner.fields(name));
            case "properties" -> around(name, Fields.EMPTY, () -> each(value, this::property));
            case "image" ->
                empty(
                        name,
                        Fields.of("source", value)
                                .with("width", owner.get("imagewidth"))
                                .with("height", owner.get("imageheight")));
            case "animation" -> around(name, Fields.EMPTY, () -> each(value, frame -> empty("frame", frame)));
            case "wangsets" -> around(name, Fields.EMPTY, () -> each(value, set -> element("wangset", set)));
            case "layers" ->
                each(
                        value,
                        layer -> element(plain(layer.getOr("type", Value.NONE)).replace("tilelayer", "layer"), layer));
            case "data" -> withText(name, csv, rows(owner));
            case "chunks" ->
                around(
                        "data",
                        csv,
                        () -> each(value, chunk -> withText("chunk", chunk.with("data", null), rows(chunk))));
            case "ellipse", "point" -> empty(name, Fields.EMPTY);
            case "polygon", "polyline" -> empty(name, Fields.of("points", Value.of(points(value))));
            case "text" ->
                withText(
                        name,
                        owner.fields(name).with(name, null),
                        Xml.escaped(plain(owner.fields(name).getOr(name, Value.NONE))));
            default -> each(value, item -> element(ITEM_TAGS.getOrDefault(name, name), item));
        }
    }

    private void property(Fields property) {
        Value value = property.getOr("value", Value.NONE);
        // TMX writes a boolean property as true or false, and every other flag as 1 or 0.
        empty(
                "property",
                value instanceof Value.Bool ? property.with("value", Value.of(JsonWriter.line(value))) : property);
    }

    private void empty(String tag, Fields attributes) {
        open(tag, attributes).append("/>\n");
    }

    private void withText(String tag, Fields attributes, CharSequence text) {
        open(tag, attributes).append('>').append(text).append("</").append(tag).append(">\n");
    }

    private void around(String tag, Fields attributes, Runnable content) {
        open(tag, attributes).append(">\n");
        depth++;
        content.run();
        depth--;
        out.append(" ".repeat(depth)).append("</").append(tag).append(">\n");
    }

    private StringBuilder open(String tag, Fields attributes) {
        out.append(" ".repeat(depth)).append('<').append(tag);
        attributes.forEach((name, value) -> out.append(' ')
                .append(name)
                .append("=\"")
                .append(Xml.escaped(plain(value)))
                .append('"'));
        return out;
    }

    private static void each(Value list, Consumer<Fields> action) {
        ListType.itemsOf(list).forEach(item -> action.accept(AnyType.fieldsOf(item)));
    }

    private static CharSequence rows(Fields owner) {
        int width = (int) NumberType.of(owner.getOr("width", Value.NONE));
        List<Value> gids = ListType.itemsOf(owner.getOr("data", Value.NONE));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < gids.size(); i++) {
            text.append(i == 0 ? "" : ",").append(i % width == 0 ? "\n" : "").append((long) NumberType.of(gids.get(i)));
        }
        return text.append('\n');
    }

    private static String points(Value list) {
        List<String> points = new ArrayList<>();
        each(list, point -> points.add(plain(point.value(0)) + "," + plain(point.value(1))));
        return String.join(" ", points);
    }

    private static String plain(Value value) {
        if (value instanceof Value.Items list) {
            return list.items().stream().map(TmxText::plain).collect(Collectors.joining(","));
        }
        if (value instanceof Value.Bool flag) {
            return flag.value() ? "1" : "0";
        }
        return value instanceof Value.Str text ? text.value() : JsonWriter.line(value);
    }
}
