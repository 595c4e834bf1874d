package org.twinlux.core.load.obj;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.twinlux.core.Names;
import org.twinlux.core.load.model.Defaults;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.mesh.MeshFiles;
import org.twinlux.core.mesh.ObjModel;
import org.twinlux.core.scene.Shape;

/** The shapes of an OBJ file, one for each of its materials. */
public final class ObjShapes {
    /** What exporters write for a face that has no material. */
    private static final Set<String> NO_MATERIAL = Set.of("", "(null)", "None");

    /** One statement may name several libraries, and a name may hold spaces. */
    private static final Pattern BETWEEN_LIBRARIES = Pattern.compile("(?i)(?<=\\.mtl)\\s+");

    private final Path file;
    private final Reading reading;
    private final SearchPath searchPath;
    private final MtlMaterials materials;
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private boolean namesLibrary;

    private ObjShapes(Path file, Variables choices, Reading reading) {
        this.file = file;
        this.reading = reading;
        searchPath = new SearchPath(file);
        materials = new MtlMaterials(
                new Maps(searchPath, reading),
                choices.choice("tf", "passed", new Place(file, 1)).choice(MtlMaterials.Filter.class, "meaning of Tf"),
                reading);
    }

    public static List<Shape> load(Path file, Variables choices, Reading reading) {
        ObjModel model = MeshFiles.objModel(file);
        ObjShapes shapes = new ObjShapes(file, choices, reading);
        if (model.hasLines()) {
            reading.note("the model's points and lines have no area, and do not show");
        }
        // Exporters name a library even if no face uses a material, and it is often left behind.
        if (model.pieces().stream().anyMatch(piece -> !piece.material().text().isEmpty())) {
            model.libraries().forEach(shapes::readLibraries);
        }
        model.pieces().forEach(piece -> shapes.definition(piece).ifPresent(shapes.materials::prefetch));
        return model.pieces().stream().map(shapes::shape).toList();
    }

    private void readLibraries(ObjModel.Name names) {
        namesLibrary = true;
        Place place = new Place(file, names.line());
        for (String name : BETWEEN_LIBRARIES.split(names.text(), -1)) {
            String bare = name.replaceFirst("^\"(.*)\"$", "$1");
            searchPath
                    .lookNearby(bare, place)
                    .ifPresentOrElse(
                            library -> definitions.putAll(place.locate(() -> Definition.read(library, reading))),
                            () -> reading.drop(
                                    Feature.MISSING_MATERIALS, place, "there is no material library '" + bare + "'"));
        }
    }

    private Optional<Definition> definition(ObjModel.Piece piece) {
        return Optional.ofNullable(definitions.get(piece.material().text()));
    }

    private Shape shape(ObjModel.Piece piece) {
        String name = piece.material().text();
        Optional<Definition> definition = definition(piece);
        if (definition.isEmpty() && !NO_MATERIAL.contains(name) && !namesLibrary) {
            reading.note("the model names materials but no library of them, so it is matte");
        } else if (definition.isEmpty() && !NO_MATERIAL.contains(name)) {
            reading.drop(
                    Feature.MISSING_MATERIALS,
                    new Place(file, piece.material().line()),
                    String.valueOf(Names.unknown("material", name, definitions.keySet())
                            .getMessage()));
        }
        if (definition.isPresent() && piece.mesh().colors() != null) {
            reading.note("the colours of vertices show only on faces that have no material");
        }
        return definition
                .map(mtl -> mtl.place().locate(() -> materials.shape(name, piece.mesh(), mtl)))
                .orElseGet(
                        () -> Defaults.matte(name.isEmpty() ? String.valueOf(file.getFileName()) : name, piece.mesh()));
    }
}
