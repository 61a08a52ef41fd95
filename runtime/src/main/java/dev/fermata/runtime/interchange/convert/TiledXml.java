package dev.fermata.runtime.interchange.convert;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.Value;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads TMX, TSX and TX into the shape of their JSON forms, so that one converter serves both.  */
final class TiledXml {
    /** This is far deeper than any real map, and shallow enough to walk by recursion. */
    private static final int MAX_DEPTH = 100;

    /** This allows 100,000 objects with eight properties each. Cells don't count. */
    private static final int MAX_ELEMENTS = 1_000_000;

    /** Tiled writes about twenty at most. Each is compared with those before it. */
    private static final int MAX_ATTRIBUTES = 200;

    /** The JSON list that each repeated element goes into. */
    private static final Map<String, String> LISTS = Map.ofEntries(
            Map.entry("layer", "layers"),
            Map.entry("objectgroup", "layers"),
            Map.entry("imagelayer", "layers"),
            Map.entry("group", "layers"),
            Map.entry("tileset", "tilesets"),
            Map.entry("object", "objects"),
            Map.entry("tile", "tiles"),
            Map.entry("chunk", "chunks"),
            Map.entry("property", "properties"),
            Map.entry("item", "value"),
            Map.entry("frame", "animation"),
            Map.entry("terrain", "terrains"),
            Map.entry("wangset", "wangsets"),
            Map.entry("wangcolor", "colors"),
            Map.entry("wangcornercolor", "cornercolors"),
            Map.entry("wangedgecolor", "edgecolors"),
            Map.entry("wangtile", "wangtiles"));

    private static final Map<String, String> IMAGE_KEYS = Map.of(
            "source", "image",
            "width", "imagewidth",
            "height", "imageheight",
            "trans", "transparentcolor",
            "data", "embedded image");

    private record Located(Fields element, int line) {}

    private final Path file;
    private final List<Located> located = new ArrayList<>();
    private final Fields.Builder attributes = new Fields.Builder();

    /** The small numbers met so far, by value. Elements share them, to save memory. */
    private final @Nullable Value[] numbers = new Value[1 << 14];

    private int objects;

    TiledXml(Path file) {
        this.file = file;
    }

    /**
     * Takes decoded text and not bytes. Given bytes, the parser trusts the XML declaration, and so refuses a map that a
     * text editor has saved as UTF-16.
     */
    Fields read(String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // A DOCTYPE is passed over: nothing is fetched, and no entity that it declares is expanded.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Since JDK 24 the first two count each &quot; and allow 100,000. Depth has a limit of ours, with a clearer
        // message.
        for (String limit : List.of("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")) {
            factory.setProperty("jdk.xml." + limit, 0);
        }
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            Fields top = Fields.EMPTY;
            while (xml.hasNext()) {
                top = xml.next() == XMLStreamConstants.START_ELEMENT ? element(xml, 0) : top;
            }
            return top;
        } catch (XMLStreamException malformed) {
            int line = malformed.getLocation() == null
                    ? 0
                    : malformed.getLocation().getLineNumber();
            String message = String.valueOf(malformed.getMessage()).replaceFirst("(?s).*?Message: ", "");
            throw new BadInput(file, line, "malformed XML: " + message);
        }
    }

    /** The line of an element, or 0 if it wasn't read here. A linear search is enough, since few are asked for. */
    int line(Fields element) {
        return located.stream()
                .filter(each -> each.element() == element)
                .mapToInt(Located::line)
                .findFirst()
                .orElse(0);
    }

    private Fields element(XMLStreamReader xml, int depth) throws XMLStreamException {
        Cancellation.check();
        int line = xml.getLocation().getLineNumber();
        if (depth > MAX_DEPTH) {
            throw new BadInput(file, line, "the XML is nested more than " + MAX_DEPTH + " levels deep");
        }
        if (located.size() >= MAX_ELEMENTS) {
            throw new BadInput(file, line, "the XML has more than the limit of " + MAX_ELEMENTS + " elements");
        }
        if (xml.getLocalName().equals("object") && ++objects > Limits.ENTITIES) {
            throw new BadInput(file, line, "there are more than the limit of " + Limits.ENTITIES + " objects");
        }
        String tag = xml.getLocalName();
        Fields attributes = attributes(xml);
        int first = xml.next();
        // Most of a large map is objects without content, which need nothing more.
        boolean plain = first == XMLStreamConstants.END_ELEMENT && depth > 0 && tag.equals("object");
        Fields done = plain ? attributes : content(xml, new Element(tag, attributes), line, depth);
        located.add(new Located(done, line));
        return done;
    }

    /** Reads from the current event to the element's end. */
    private Fields content(XMLStreamReader xml, Element element, int line, int depth) throws XMLStreamException {
        for (int event = xml.getEventType(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT
                    && element.holdsCells()
                    && xml.getLocalName().equals("tile")) {
                element.text.append(Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0"));
                element.text.append(',');
                xml.getElementText();
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                element.addChild(xml.getLocalName(), element(xml, depth + 1));
            } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
                throw new BadInput(file, line, "the entity &" + xml.getLocalName() + "; is not read");
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                element.text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        return element.finish(depth == 0);
    }

    private Fields attributes(XMLStreamReader xml) {
        if (xml.getAttributeCount() > MAX_ATTRIBUTES) {
            throw new BadInput(
                    file,
                    xml.getLocation().getLineNumber(),
                    "an element has more than the limit of " + MAX_ATTRIBUTES + " attributes");
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), attribute(xml.getAttributeValue(i)));
        }
        return attributes.build();
    }

    /** Stores a plain whole number as a number, which takes a third of the memory of its text. */
    private Value attribute(String text) {
        if (text.isEmpty() || text.length() > 9 || text.charAt(0) == '0') {
            return Value.of(text);
        }
        int number = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return Value.of(text);
            }
            number = number * 10 + digit;
        }
        if (number >= numbers.length) {
            return Value.of(number);
        }
        Value shared = numbers[number];
        if (shared == null) {
            shared = Value.of(number);
            numbers[number] = shared;
        }
        return shared;
    }

    private static final class Element {
        final String tag;
        final Map<String, Value> fields = new LinkedHashMap<>();
        final Map<String, List<Value>> lists = new LinkedHashMap<>();
        final StringBuilder text = new StringBuilder();

        Element(String tag, Fields attributes) {
            this.tag = tag;
            attributes.forEach(fields::put);
        }

        boolean holdsCells() {
            return tag.equals("data") || tag.equals("chunk");
        }

        void addChild(String name, Fields child) {
            String list = tag.equals("template") || tag.equals("tile") ? null : LISTS.get(name);
            if (list != null) {
                lists.computeIfAbsent(list, unused -> new ArrayList<>()).add(child);
                return;
            }
            switch (name) {
                case "properties", "animation", "wangsets", "terraintypes", "data" -> child.forEach(fields::put);
                case "image" -> child.forEach((key, value) -> fields.put(IMAGE_KEYS.getOrDefault(key, key), value));
                case "ellipse", "point", "capsule" -> fields.put(name, Value.of(true));
                case "polygon", "polyline" -> fields.put(name, points(child));
                default -> fields.put(name, child);
            }
        }

        Fields finish(boolean top) {
            lists.forEach((name, items) -> fields.put(name, new Value.Items(items)));
            switch (tag) {
                case "layer" -> fields.put("type", Value.of("tilelayer"));
                case "objectgroup", "imagelayer", "group" -> fields.put("type", Value.of(tag));
                case "data", "chunk" -> fields.put("data", Value.of(text.toString()));
                case "text" -> fields.put("text", Value.of(text.toString()));
                case "property", "item" -> fields.putIfAbsent("value", Value.of(text.toString()));
                default -> {}
            }
            if (top) {
                fields.put("type", Value.of(tag));
            }
            return Fields.of(fields);
        }

        private static Value points(Fields outline) {
            String text = outline.get("points") instanceof Value.Str points ? points.value() : "";
            return Value.Items.of(Arrays.stream(text.split("\\s+", -1))
                    .filter(point -> !point.isEmpty())
                    .map(point -> (point + ",").split(",", -1))
                    .map(parts -> Fields.of("x", Value.of(parts[0])).with("y", Value.of(parts[1]))));
        }
    }
}
