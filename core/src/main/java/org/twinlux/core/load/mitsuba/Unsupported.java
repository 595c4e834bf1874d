package org.twinlux.core.load.mitsuba;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.twinlux.core.load.model.Defaults;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;

/** The elements of a scene file that can be left out, if the user says so. */
final class Unsupported {
    private record Loss(Feature feature, String what) {}

    private static final Loss MEDIA = new Loss(Feature.VOLUMES, "participating media are");
    private static final Loss CURVES = new Loss(Feature.CURVES, "curves are");
    private static final Loss ELLIPSOIDS = new Loss(Feature.ELLIPSOIDS, "ellipsoids are");
    private static final Loss FILTER = new Loss(Feature.FILTER, "filters with negative lobes are");

    /** By tag, or by tag and type. */
    private static final Map<String, Loss> PLUGINS = Map.ofEntries(
            Map.entry("medium", MEDIA),
            Map.entry("phase", MEDIA),
            Map.entry("volume", MEDIA),
            Map.entry("subsurface", new Loss(Feature.SUBSURFACE, "subsurface scattering is")),
            Map.entry("animation", new Loss(Feature.ANIMATION, "animation is")),
            Map.entry("shape bsplinecurve", CURVES),
            Map.entry("shape linearcurve", CURVES),
            Map.entry("shape hair", CURVES),
            Map.entry("bsdf hair", CURVES),
            Map.entry("shape sdfgrid", new Loss(Feature.SDF_GRIDS, "distance fields are")),
            Map.entry("shape ellipsoids", ELLIPSOIDS),
            Map.entry("shape ellipsoidsmesh", ELLIPSOIDS),
            Map.entry("emitter projector", new Loss(Feature.PROJECTORS, "projectors are")),
            Map.entry("rfilter mitchell", FILTER),
            Map.entry("rfilter catmullrom", FILTER),
            Map.entry("rfilter lanczos", FILTER));

    private final Document document;
    private final Reading reading;

    private Unsupported(Document document, Reading reading) {
        this.document = document;
        this.reading = reading;
    }

    /** Takes them out of the document, with the references to them. An animation leaves its first transform. */
    static void remove(Document document, Reading reading) {
        new Unsupported(document, reading).prune(document.root());
        reading.requireIgnored();
    }

    private void prune(Element parent) {
        List<Element> kept = new ArrayList<>();
        for (Element use : parent.children()) {
            Element child = document.resolve(use);
            Loss loss = PLUGINS.getOrDefault(
                    child.tag(),
                    PLUGINS.get(child.tag() + " " + child.attributes().get("type")));
            if (loss != null) {
                reading.drop(loss.feature(), use.place(), child + ": " + loss.what() + " not supported");
                if (loss.feature() == Feature.ANIMATION && !child.children().isEmpty()) {
                    Element first = child.children().getFirst();
                    kept.add(new Element(
                            first.tag(),
                            Map.of("name", child.get("name")),
                            first.children(),
                            first.old(),
                            first.place()));
                }
            } else if (!dropsSetting(child, parent)) {
                prune(use);
                kept.add(use);
            }
        }
        parent.children().clear();
        parent.children().addAll(kept);
    }

    private boolean dropsSetting(Element setting, Element parent) {
        String name = setting.name();
        boolean hides = parent.tag().equals("integrator")
                && name.equals("hide_emitters")
                && setting.scalar("value").bool();
        boolean crops = parent.tag().equals("film") && name.startsWith("crop_") && !isWhole(setting, parent);
        if (hides || crops) {
            reading.drop(
                    hides ? Feature.HIDE_EMITTERS : Feature.CROP, setting.place(), "'" + name + "' is not supported");
        }
        return hides || crops;
    }

    private static boolean isWhole(Element crop, Element film) {
        String side = crop.name().substring("crop_".length());
        int whole = film.value(side)
                .map(Node::integer)
                .orElse(
                        side.equals("width")
                                ? Defaults.FILM.width()
                                : side.equals("height") ? Defaults.FILM.height() : 0);
        return crop.scalar("value").integer() == whole;
    }
}
