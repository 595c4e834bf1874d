package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.List;

/** One placement of a group. Instances of the same group object share its triangles and its tree. */
public record Instance(Group group, Transform toWorld) {
    public Instance {
        require(toWorld.determinant() != 0, "the instance's transform flattens space");
    }

    public record Group(List<Shape> shapes) {
        public Group {
            shapes = List.copyOf(shapes);
            for (Shape shape : shapes) {
                require(shape.radiance() == null, "%s is a light, and lights cannot be instanced", shape.name());
            }
        }
    }
}
