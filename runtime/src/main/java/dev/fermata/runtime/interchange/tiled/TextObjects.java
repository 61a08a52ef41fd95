package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Color;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.Set;

/** Converts Tiled's text objects. */
final class TextObjects {
    private static final Set<String> KEYS = KnownKeys.of("text pixelsize color bold halign valign");

    private TextObjects() {}

    /** The given entity must be at the top left corner of the object's box. */
    static EntityData addComponents(
            EntityData entity, MapNode object, LayerAppearance appearance, ConversionReport report) {
        MapNode style = object.child("text").orElseThrow();
        report.reportUnknownKeys(style, "a text's", KEYS);
        Text.Align align = switch (style.text("halign", "left")) {
            case "center" -> Text.Align.CENTER;
            case "right" -> Text.Align.RIGHT;
            default -> {
                report.reportNonDefault(style, "a text's", "halign", "left");
                yield Text.Align.LEFT;
            }
        };
        Text text = Text.of(style.text("text", ""))
                .withSize(style.number("pixelsize", 16))
                .withColor(appearance.fade(TiledColors.read(style, "color").orElse(Color.BLACK)))
                .withBold(style.flag("bold", false))
                .withAlign(align);
        Vec2 box = object.point("width", "height");
        double height =
                text.lineHeight() * text.size() * (double) text.text().lines().count();
        double down = switch (style.text("valign", "top")) {
            case "center" -> box.y() / 2;
            case "bottom" -> box.y() - height / 2;
            default -> height / 2;
        };
        return entity.with(
                        Components.TRANSFORM, ObjectReader.moved(entity, new Vec2(box.x() * align.ordinal() / 2, down)))
                .with(Components.TEXT, text);
    }
}
