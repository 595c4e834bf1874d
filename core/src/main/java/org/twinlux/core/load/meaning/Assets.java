package org.twinlux.core.load.meaning;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.twinlux.core.Names;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Texels;
import org.twinlux.core.load.builtin.Generated;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.mesh.MeshFiles;
import org.twinlux.core.scene.Mesh;

/** The meshes and bitmaps of one scene. They are read in parallel, each once, and awaited in the scene's order. */
final class Assets implements AutoCloseable {
    private static final String GENERATED = "built-in:";

    private enum Format {
        OBJ,
        PLY,
        SERIALIZED
    }

    private final SearchPath searchPath;
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    private final Map<List<?>, CompletableFuture<Mesh>> meshes = new HashMap<>();
    private final Map<List<?>, CompletableFuture<Texels>> bitmaps = new HashMap<>();

    Assets(SearchPath searchPath) {
        this.searchPath = searchPath;
    }

    /** Starts on every file that the tree names. */
    void prefetch(Node root) {
        prefetch(root, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    Mesh mesh(Fields fields) {
        return await(startMesh(fields), fields);
    }

    Texels bitmap(Fields fields) {
        return await(startBitmap(fields), fields);
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private void prefetch(Node node, Set<Node> seen) {
        if (node instanceof Node.Sequence sequence && seen.add(node)) {
            sequence.items().forEach(item -> prefetch(item, seen));
        } else if (node instanceof Node.Mapping mapping && seen.add(node)) {
            Fields fields = Fields.peek(node, "file");
            if (fields.has("filename")) {
                String type = fields.text("type", "");
                if (type.equals("mesh")) {
                    var _ = startMesh(fields);
                } else if (type.equals("bitmap") || type.equals("environment")) {
                    var _ = startBitmap(fields);
                }
            }
            mapping.entries().values().forEach(entry -> prefetch(entry.value(), seen));
        }
    }

    private CompletableFuture<Mesh> startMesh(Fields fields) {
        Node name = fields.required("filename");
        if (name.text().startsWith(GENERATED)) {
            return start(meshes, List.of(name.text()), () -> Generated.mesh(generator(name)));
        }
        Path file = searchPath.find(name.text(), name.place());
        Format format = fields.optional("format")
                .map(node -> node.choice(Format.class, "mesh format"))
                .orElseGet(() -> name.place().locate(() -> formatOf(name.text())));
        if (format == Format.SERIALIZED) {
            int index = fields.integer("shape-index", 0);
            return start(meshes, List.of(identity(file), index), () -> MeshFiles.serialized(file, index));
        }
        boolean flipV = fields.bool("flip-tex-coords", format == Format.OBJ);
        return start(
                meshes,
                List.of(identity(file), format, flipV),
                () -> format == Format.OBJ ? MeshFiles.obj(file, flipV) : MeshFiles.ply(file, flipV));
    }

    private CompletableFuture<Texels> startBitmap(Fields fields) {
        Node name = fields.required("filename");
        if (name.text().startsWith(GENERATED)) {
            return start(bitmaps, List.of(name.text()), () -> Generated.bitmap(generator(name)));
        }
        Path file = searchPath.find(name.text(), name.place());
        boolean raw = fields.bool("raw", false);
        return start(bitmaps, List.of(identity(file), raw), () -> ImageFiles.readTexels(file, raw));
    }

    private <T> CompletableFuture<T> start(Map<List<?>, CompletableFuture<T>> started, List<?> key, Supplier<T> read) {
        return started.computeIfAbsent(key, _ -> CompletableFuture.supplyAsync(read, pool));
    }

    private static <T> T await(CompletableFuture<T> future, Fields fields) {
        return fields.required("filename").place().await(future);
    }

    private static String generator(Node name) {
        return name.text().substring(GENERATED.length());
    }

    private static Format formatOf(String name) {
        String extension = name.substring(name.lastIndexOf('.') + 1);
        return Names.parse(Format.class, "mesh format", extension.toLowerCase(Locale.ROOT));
    }

    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
